#include "engines/othello/user_files/my_games.h"

#include "engines/othello/othello_state.h"
#include "engines/othello/user_files/sgf_file.h"
#include "io/files.h"
#include "io/game_files.h"
#include "othello/formats/sgf.h"

namespace mohreh::engines {

using othello::GameReview;
using othello::Tree;

namespace {

// With no moves if the file has gone since it was read.
GameReview reviewInFile(const QString& path) {
    try {
        const Tree tree = io::readWholeGame(path);
        return storedReview(tree, tree.mainEnd());
    } catch (const std::runtime_error&) {
        return {};
    }
}

} // namespace

MyGames::MyGames(Engine& engine, Document& document, CachePtr cache, ReviewServicePtr reviews)
    : QObject(&engine), folder(engine.workspace.sharedPath("My games")),
      reading(engine.makeJob(core::tr("Reading My games…"))), engine_(engine), document_(document),
      cache_(std::move(cache)), index_(std::make_shared<FolderIndex>(folder, cache_)),
      reviews_(std::move(reviews)), reviewing_(engine.makeJob(core::tr("Reviewing…"))),
      settling_(engine.makeJob(core::tr("Settling reviews…"))) {
    // Any job may have found the database damaged.
    connect(&engine, &Engine::updated, this, &MyGames::scanIfIndexIsNew);
    document.saveEachEditIf([this](const QString& path) {
        return holds(path) && io::formatFor(path) == othello::Format::Sgf;
    });
}

bool MyGames::holds(const QString& file) const {
    return !file.isEmpty() && QFileInfo(file).absolutePath() == folder;
}

void MyGames::scan() {
    needsScan_ = true;
    startReading();
}

void MyGames::scanIfIndexIsNew() {
    if (indexGeneration_ == cache_->generation())
        return;
    indexGeneration_ = cache_->generation();
    if (cache_->hasSetAside()) {
        engine_.workspace.messages->warn(
            tr("The index of your games was damaged, and is made again from your files. The "
               "reviews of other games are not."));
    }
    scan();
}

void MyGames::fileWritten(const QString& path) {
    if (!holds(path))
        return;
    tried_.remove(path);
    if (!changed_.contains(io::fileNameOf(path)))
        changed_ << io::fileNameOf(path);
    startReading();
}

void MyGames::startReading() {
    if (reading->isBusy())
        return;
    const auto work = [this, index = index_, scans = needsScan_, names = changed_,
                       lists = isListWanted_,
                       name = io::fileNameOf(folder)](const Job::Context& context) {
        const core::Progress progress = context.progressOrCancel();
        index->refresh(names, progress);
        if (scans)
            io::namingErrors(name, [&] { index->scan(progress); });
        progress(1);
        if (lists)
            context.deliver([this, files = index->list()] { emit listed(files); });
        context.deliver([this, remarks = index->remarks(), unreviewed = index->awaitingReview()] {
            if (remarks != remarks_ && !remarks.isEmpty()) {
                engine_.workspace.messages->warn(
                    tr("In My games, this cannot be read, and is left as it is: %1")
                        .arg(summaryOf(remarks, remarks.size())));
            }
            remarks_ = remarks;
            unreviewed_ = unreviewed;
        });
    };
    needsScan_ = false;
    changed_.clear();
    reading->start(work, [this](const JobStatus& status) { finishReading(status); });
}

void MyGames::finishReading(const JobStatus& status) {
    const bool isWhole = status.phase == JobStatus::Phase::Done;
    if (!isWhole)
        needsScan_ = true;
    else if (!isUpToDate())
        startReading();
    if (isWhole)
        startReviewing();
    emit read(isWhole);
}

// A few at a time, so that a game that has just ended does not wait for all older ones.
void MyGames::startReviewing() {
    constexpr int gamesForEachCore = 4;
    // A review would give the moves of a match away.
    const QString inPlay =
        othelloIn(document_).match().isCompetitive() ? document_.path() : QString();
    QStringList paths;
    for (const QString& path : std::as_const(unreviewed_)) {
        if (paths.size() < gamesForEachCore * core::coreCount() && !tried_.contains(path) &&
            path != inPlay)
            paths << path;
    }
    if (reviewing_->isBusy() || paths.isEmpty())
        return;
    tried_.unite({paths.begin(), paths.end()});
    bringToStage(*reviewing_, paths, othello::quickStage, [this, paths](const JobStatus& status) {
        if (status.phase != JobStatus::Phase::Done)
            return;
        unsettled_ << paths;
        startReviewing();
        startSettling();
    });
}

void MyGames::settle(const QString& path) {
    if (!unsettled_.contains(path))
        unsettled_ << path;
    startSettling();
}

void MyGames::startSettling() {
    if (settling_->isBusy() || unsettled_.isEmpty())
        return;
    bringToStage(*settling_, std::exchange(unsettled_, {}), othello::settledStage,
                 [this](const JobStatus& status) {
                     if (status.phase != JobStatus::Phase::Done)
                         unsettled_.clear();
                     startSettling();
                 });
}

void MyGames::bringToStage(Job& job, const QStringList& paths, int stage, const Job::Ended& ended) {
    const auto work = [this, paths, stage, reviews = reviews_](const Job::Context& context) {
        const auto take = [&](int index, const GameReview& review) {
            context.deliver([this, path = paths[index], review] { emit reviewed(path, review); });
        };
        reviews->reviewEach(
            static_cast<int>(paths.size()), [&](int index) { return reviewInFile(paths[index]); },
            stage, take, context.stop(), context.progress());
    };
    job.start(work, ended);
}

// A file of the same name that has this very game was written before a crash, and is used again.
QString MyGames::freePathFor(const QDateTime& time) const {
    const OthelloState& game = othelloIn(document_);
    const QString usual =
        folder + '/' +
        fileNameFor(time.toString(Qt::ISODate).left(19).replace('T', ' ').remove(':'),
                    recordOf(*game.tree(), Tree::root).tags);
    QString path = usual + ".sgf";
    for (int number = 2; engine_.workspace.files->isQueued(path) ||
                         (QFileInfo::exists(path) && !game.isInFile(path));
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
    engine_.workspace.files->write({path, FileWrite::Kind::Automatic, work});
    sayOnceKept(path);
    return path;
}

void MyGames::sayOnceKept(const QString& path) {
    engine_.workspace.files->afterWrites(path, [this, path] {
        if (!engine_.workspace.files->isQueued(path) && QFileInfo::exists(path))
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
    engine_.workspace.files->write({path, FileWrite::Kind::Automatic, work});
}

} // namespace mohreh::engines
