#include "engines/othello/user_files/my_games.h"

#include "engines/othello/othello_state.h"
#include "engines/othello/user_files/sgf_file.h"
#include "io/files.h"
#include "io/game_files.h"
#include "othello/formats/sgf.h"

#include <QRegularExpression>

namespace mohreh::engines {

using othello::GameReview;
using othello::Tree;

namespace {

// By name, the files are in the order of their games.
QString fileNameFor(const othello::Tags& tags, const QDateTime& time) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    QString name = time.toString(Qt::ISODate).left(19).replace('T', ' ').remove(':');
    for (const std::string& player : {tags.dark, tags.light}) {
        const QString plain =
            QString::fromStdString(player).left(24).replace(unsafe, " ").trimmed();
        if (!plain.isEmpty())
            name += " - " + plain;
    }
    return name;
}

} // namespace

MyGames::MyGames(Engine& engine, Document& document)
    : QObject(&engine), folder(engine.workspace.sharedPath("My games")),
      reading(engine.makeJob(core::tr("Reading My games…"))),
      reviewing(engine.makeJob(core::tr("Reviewing…"))), engine_(engine), document_(document),
      workspace_(engine.workspace) {
    document.saveEachEditIf([this](const QString& path) {
        return holds(path) && io::formatFor(path) == othello::Format::Sgf;
    });
}

bool MyGames::holds(const QString& file) const {
    return !file.isEmpty() && QFileInfo(file).absolutePath() == folder;
}

void MyGames::read() {
    reading->start([this, folder = folder](const Job::Context& context) {
        context.deliver(
            [this, contents = contentsOf(folder, context.progressOrCancel())] { take(contents); });
    });
}

MyGames::Contents MyGames::contentsOf(const QString& folder, const core::Progress& progress) {
    Contents contents;
    if (!QFileInfo::exists(folder) || QDir(folder).isEmpty())
        return contents;
    const io::GameFilesPtr files = io::namingErrors(io::fileNameOf(folder), [&] {
        return io::readGameFiles(io::Input::ofPath(folder, progress), progress);
    });
    progress(1);
    contents.faults = files->faults + files->notes;
    contents.faults.removeIf(io::namesUnfinishedSave);
    for (int index = 0; index < files->games.size(); ++index) {
        progress(-1);
        const othello::Record& record = files->games[index].record;
        if (!record.cameAsSgf)
            continue;
        const Tree tree = treeOf(record);
        const auto sides = detailsOf(tree).ownSides;
        std::ranges::copy(cardsIn(tree, tree.mainEnd(), sides.value_or(std::array{true, true})),
                          std::back_inserter(contents.mistakes));
        // A file that the user has put there has no sides, and is not written unasked.
        const io::FileVersion file = files->ownFiles.value(index);
        if (sides && !file.path.isEmpty() && !isReviewed(tree, tree.mainEnd()) &&
            files->notes.filter(io::fileNameOf(file.path) + ':').isEmpty())
            contents.unreviewed.push_back({file, {record.start, record.moves}});
    }
    return contents;
}

void MyGames::take(const Contents& contents) {
    if (std::exchange(faults_, contents.faults) != contents.faults && !faults_.isEmpty()) {
        workspace_.messages->warn(tr("In My games, this cannot be read, and is left as it is: %1")
                                      .arg(summaryOf(faults_, faults_.size())));
    }
    emit mistakesFound(std::make_shared<std::vector<othello::Card>>(contents.mistakes));
    unreviewed_ = contents.unreviewed;
    reviewNext();
}

void MyGames::reviewNext() {
    const auto keyOf = [](const Unreviewed& game) { return game.file.path + game.file.stamp; };
    std::erase_if(unreviewed_,
                  [&](const Unreviewed& game) { return tried_.contains(keyOf(game)); });
    if (reviewing->isBusy() || unreviewed_.empty())
        return;
    const Unreviewed game = unreviewed_.back();
    tried_ << keyOf(game);
    const auto work = [this, game, searcher = searcher_](const Job::Context& context) {
        const GameReview review = searcher.use([&](othello::Searcher& inUse) {
            return reviewPlay(inUse, game.record.start, game.record.moves, context.stop(),
                              context.progress());
        });
        if (!review.isWhole())
            return;
        context.deliver([this, path = game.file.path, review] { emit reviewed(path, review); });
    };
    reviewing->start(work, [this](const JobStatus& status) {
        if (status.phase == JobStatus::Phase::Done)
            reviewNext();
    });
}

// A file of the same name that has this very game was written before a crash, and is used again.
QString MyGames::freePathFor(const QDateTime& time) const {
    const OthelloState& game = othelloIn(document_);
    const QString usual = folder + '/' + fileNameFor(recordOf(*game.tree(), Tree::root).tags, time);
    QString path = usual + ".sgf";
    for (int number = 2;
         workspace_.files->isQueued(path) || (QFileInfo::exists(path) && !game.isInFile(path));
         ++number)
        path = usual + QStringLiteral(" (%1).sgf").arg(number);
    return path;
}

QString MyGames::moveGameOnBoardHere(const QDateTime& time) {
    QString path = freePathFor(time);
    document_.saveToNewFile(path);
    sayOnceKept(path);
    return path;
}

QString MyGames::copyGameOnBoardHere(const QDateTime& time) {
    QString path = freePathFor(time);
    const auto work = [path, game = document_.state()](const LockedFile& file) {
        GameFile{{path}}.save(*game, file);
        return FileWrite::Done();
    };
    workspace_.files->write({path, FileWrite::Kind::Automatic, work});
    sayOnceKept(path);
    return path;
}

void MyGames::sayOnceKept(const QString& path) {
    workspace_.files->afterWrites(path, [this, path] {
        if (!workspace_.files->isQueued(path) && QFileInfo::exists(path))
            engine_.tell(tr("Kept in My games, as %1.").arg(io::fileNameOf(path)));
    });
}

void MyGames::storeReview(const QString& path, const GameReview& review) {
    if (!holds(path) || io::formatFor(path) != othello::Format::Sgf)
        return;
    const auto work = [review](const LockedFile& file) {
        if (!file.version.stamp.isEmpty())
            changeSgfFile(file, [&](Tree& tree) { othello::storeReview(tree, review); });
        return FileWrite::Done();
    };
    workspace_.files->write({path, FileWrite::Kind::Automatic, work});
}

} // namespace mohreh::engines
