#include "engines/othello/list/othello_library.h"

#include "engines/othello/user_files/my_games.h"

#include <QFileInfo>

namespace mohreh::engines {

OthelloLibrary::OthelloLibrary(Engine& engine, MyGames& myGames)
    : QObject(&engine), rereading(engine.makeJob()),
      sorting(engine.makeJob(core::tr("Listing the games…"))), exploring(engine.makeJob()),
      engine_(engine), myGames_(myGames) {
    connect(&myGames, &MyGames::listed, this, [this](const io::GameFilesPtr& files) {
        if (path_ == files->path && files != files_)
            take(files);
    });
}

// A list from the command line may have come first.
void OthelloLibrary::resume(const QString& path, const QStringList& recentPaths) {
    const bool hasList = !path_.isEmpty() || files_->games.size() > 0;
    recentPaths_ = recentPaths;
    if (hasList || path.isEmpty())
        setPath(path_);
    else if (path == myGames_.folder)
        showMyGames();
    else
        reread(path);
}

void OthelloLibrary::show(const io::GameFilesPtr& files) {
    resetQuery({});
    isJustOpened_ = files->games.size() > 0;
    take(files);
}

void OthelloLibrary::showMyGames() {
    rereading->drop();
    resetQuery({.descending = true});
    setPath(myGames_.folder);
    if (files_->path == path_)
        setQuery(query_);
    myGames_.scan();
}

void OthelloLibrary::resetQuery(const GameQuery& query) {
    query_ = query;
    firstQuery_ = query;
}

void OthelloLibrary::take(const io::GameFilesPtr& files) {
    rereading->drop();
    files_ = files;
    setPath(files->path);
    setQuery(query_);
}

void OthelloLibrary::setPath(const QString& path) {
    constexpr int mostRecent = 6;
    path_ = path;
    myGames_.setListWanted(path == myGames_.folder);
    if (!path.isEmpty()) {
        recentPaths_.removeAll(path);
        recentPaths_ = (QStringList{path} + recentPaths_).mid(0, mostRecent);
    }
    emit pathsChanged();
    engine_.update();
}

void OthelloLibrary::reread(const QString& path) {
    setPath(path);
    const auto work = [this, path](const Job::Context& context) {
        const io::GameFilesPtr files = io::readList(path, context.progressOrCancel(),
                                                    engine_.workspace.encodings.choiceFor(path));
        context.deliver([this, files] { take(files); });
    };
    rereading->start(work, [this](const JobStatus& status) {
        if (status.phase == JobStatus::Phase::Failed)
            close();
    });
}

void OthelloLibrary::fileChanged(const QString& file) {
    if (!path_.isEmpty() && path_ != myGames_.folder &&
        (QFileInfo(file) == QFileInfo(path_) ||
         QFileInfo(QFileInfo(file).path()) == QFileInfo(path_)))
        reread(path_);
}

void OthelloLibrary::setQuery(const GameQuery& query) {
    query_ = query;
    const auto known = list_.files == files_ ? list_.index : nullptr;
    const auto work = [this, query, known, files = files_,
                       position = position_](const Job::Context& context) {
        const core::Progress progress = context.progressOrCancel();
        const auto index = known ? known : std::make_shared<GameIndex>(files->games, progress);
        const auto selected = std::make_shared<std::vector<int>>(index->select(query));
        GameList list{files, selected, selected, index, query};
        if (query.followsBoard)
            list.shown =
                std::make_shared<std::vector<int>>(files->games.reaching(position, *selected));
        progress(1);
        context.deliver([this, list] { setList(list); });
    };
    sorting->start(work, [this](const JobStatus& /*ofThisRun*/) {
        if (const JobStatus& last = sorting->status();
            !last.isRunning() && last.phase != JobStatus::Phase::Done)
            showAllGames();
    });
}

// The old rows would pass for the answer to the new query.
void OthelloLibrary::showAllGames() {
    setList({files_, std::make_shared<std::vector<int>>(files_->games.everyGame())});
}

void OthelloLibrary::setList(const GameList& list) {
    list_ = list;
    explore();
}

void OthelloLibrary::setPosition(const othello::Game& game) {
    if (game == position_)
        return;
    position_ = game;
    explore();
}

void OthelloLibrary::explore() {
    exploring->start([this, game = position_, list = list_](const Job::Context& context) {
        const othello::Collection& games = list.files->games;
        const auto reaching =
            std::make_shared<const std::vector<int>>(games.reaching(game, *list.selected));
        const auto rows =
            explorerRows(game, othello::shippedBook(), games.explore(game, *reaching));
        const bool moves = list.query.followsBoard && *reaching != *list.shown;
        context.deliver([this, reaching, moves, rows] {
            if (moves)
                list_.shown = reaching;
            explorer_ = rows;
            engine_.update();
        });
    });
}

} // namespace mohreh::engines
