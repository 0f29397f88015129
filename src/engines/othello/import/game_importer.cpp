#include "engines/othello/import/game_importer.h"

#include "core/in_parallel.h"
#include "engines/othello/index/folder_index.h"
#include "engines/othello/user_files/sgf_file.h"
#include "io/files.h"

namespace mohreh::engines {
namespace {

// Each write waits for the disk, which serves many at once.
constexpr int writers = 8;

// The paths of those that are still there.
QStringList filesListedIn(const QString& list, const QString& folder) {
    QStringList paths;
    if (!QFileInfo::exists(list))
        return paths;
    for (const QString& name : QString::fromStdString(io::readFile(list)).split('\n')) {
        if (const QString path = folder + '/' + QFileInfo(name.trimmed()).fileName();
            QFileInfo(path).isFile())
            paths << path;
    }
    return paths;
}

QString dayOf(const othello::Collection::Row& game, const QDate& today) {
    if (game.year == 0)
        return today.toString(Qt::ISODate);
    return QString::fromStdString(fmt::format("{:04}-{:02}-{:02}", game.year,
                                              game.monthAndDay / 100, game.monthAndDay % 100));
}

} // namespace

GameImporter::GameImporter(Engine& engine, QString folder, CachePtr cache)
    : QObject(&engine), engine_(engine), folder_(std::move(folder)),
      listPath_(engine.workspace.sharedPath("last-import.txt")), cache_(std::move(cache)),
      previewing_(engine.makeJob()), importing_(engine.makeJob(core::tr("Importing…"))),
      lookingBack_(engine.makeJob()) {}

ImportView GameImporter::view() const {
    return {preview_, previewing_->status(), importing_->status().isRunning(),
            static_cast<int>(lastFiles_.size()), ownNames_};
}

void GameImporter::readLastImport() {
    lookingBack_->start([this](const Job::Context& context) {
        const QStringList paths = io::namingErrors(
            io::fileNameOf(listPath_), [this] { return filesListedIn(listPath_, folder_); });
        context.deliver([this, paths] { lastFiles_ = paths; });
    });
}

// It looks at My games for itself, since the window's list may be behind the folder.
GameImporter::Reading GameImporter::read(const ImportOrder& order,
                                         const core::Progress& progress) const {
    const auto encodingOf = [this](const QString& path) {
        return engine_.workspace.encodings.choiceFor(path);
    };
    const io::GameFilesPtr found = io::readAllGames(order.paths, order.text, encodingOf, progress);
    FolderIndex own(folder_, cache_);
    io::namingErrors(io::fileNameOf(folder_), [&] { own.scan(progress); });
    return {found, planImport(found->games, own.list()->games, order, progress)};
}

void GameImporter::preview(const ImportOrder& order) {
    previewing_->start([this, order](const Job::Context& context) {
        const auto [found, plan] = read(order, context.progressOrCancel());
        const ImportPreview preview{order, plan, found->faults + found->notes};
        context.deliver([this, preview] { preview_ = preview; });
    });
}

void GameImporter::write(const Reading& reading, const core::Progress& progress) const {
    const othello::Collection& found = reading.found->games;
    const auto count = static_cast<int>(reading.plan.games.size());
    const QDate today = engine_.workspace.now().date();
    QStringList names;
    for (int number = 1; const ImportPlan::Game& game : reading.plan.games) {
        QString name;
        do {
            const QString order = QStringLiteral(" %1").arg(number++, 6, 10, QChar('0'));
            name = fileNameFor(dayOf(found.row(game.index), today) + order,
                               found[game.index].record.tags) +
                   ".sgf";
        } while (QFileInfo::exists(folder_ + '/' + name));
        names << name;
    }
    QDir().mkpath(folder_);
    io::namingErrors(io::fileNameOf(listPath_),
                     [&] { io::writeFile(listPath_, names.join('\n').toStdString()); });
    std::atomic<int> done = 0;
    core::inParallel(std::min(writers, count), count, [&](int /*thread*/, int index) {
        progress(static_cast<double>(done++) / count);
        const ImportPlan::Game& game = reading.plan.games[index];
        io::namingErrors(names.at(index), [&] {
            io::writeFile(folder_ + '/' + names.at(index),
                          importedSgf(found[game.index].record, game));
        });
    });
}

QString GameImporter::newsOf(const Reading& reading) {
    const ImportPlan& plan = reading.plan;
    QStringList news{tr("Games imported: %1.").arg(plan.games.size())};
    if (plan.known > 0)
        news << tr("There already: %1.").arg(plan.known);
    if (plan.others > 0)
        news << tr("Left out, as other players’: %1.").arg(plan.others);
    if (const io::GameFiles& found = *reading.found; found.faultCount > 0)
        news << tr("Not read: %1").arg(summaryOf(found.faults, found.faultCount));
    return news.join(' ');
}

void GameImporter::import(const ImportOrder& order) {
    if (importing_->isBusy())
        return engine_.refuse(tr("An import is under way."));
    const auto work = [this, order](const Job::Context& context) {
        const Reading reading = read(order, context.progressOrCancel());
        if (std::ssize(reading.plan.games) > mostGames)
            throw std::runtime_error(
                tr("One import takes at most %1 games.").arg(mostGames).toStdString());
        if (!reading.plan.games.empty())
            write(reading, context.progressOrCancel());
        context.deliver([this, reading] { engine_.tell(newsOf(reading)); });
    };
    previewing_->drop();
    preview_ = {};
    importing_->start(work, [this](const JobStatus& /*even if it was cut short*/) {
        readLastImport();
        emit filesChanged();
    });
}

// In the queue of writes, so that no review which is being stored brings a file back.
void GameImporter::undo() {
    const QString to = engine_.workspace.sharedPath("Undone imports/") +
                       engine_.workspace.now().toString("yyyy-MM-dd HHmmss.zzz");
    const auto work = [this, to](const LockedFile& list) {
        const QStringList paths = filesListedIn(list.version.path, folder_);
        QDir().mkpath(to);
        for (const QString& path : paths) {
            if (QFile file(path); !file.rename(to + '/' + io::fileNameOf(path)))
                throw std::runtime_error(tr("%1 cannot be moved: %2")
                                             .arg(io::fileNameOf(path), file.errorString())
                                             .toStdString());
        }
        list.replace({});
        return [this, to, count = paths.size()] {
            engine_.tell(tr("Games taken out of My games: %1. They are in %2.")
                             .arg(QString::number(count), QDir::toNativeSeparators(to)));
        };
    };
    engine_.workspace.files->write({listPath_, FileWrite::Kind::Asked, work});
    engine_.workspace.files->afterWrites(listPath_, [this] {
        readLastImport();
        emit filesChanged();
    });
}

} // namespace mohreh::engines
