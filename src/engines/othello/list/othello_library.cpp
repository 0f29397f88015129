#include "engines/othello/list/othello_library.h"

#include "engines/othello/user_files/my_games.h"

#include <QFileInfo>

namespace mohreh::engines {

OthelloLibrary::OthelloLibrary(Engine& engine, MyGames& myGames, ReferenceGames& reference)
    : QObject(&engine), rereading(engine.makeJob()),
      sorting(engine.makeJob(core::tr("Listing the games…"))), exploring(engine.makeJob()),
      engine_(engine), myGames_(myGames), reference_(reference) {
    connect(&myGames, &MyGames::listed, this, &OthelloLibrary::takeOwn);
    connect(&reference, &ReferenceGames::changed, this, &OthelloLibrary::takeReference);
}

void OthelloLibrary::readCollections() {
    reference_.read();
    if (wantsCollections_)
        return;
    wantsCollections_ = true;
    myGames_.setListWanted(true);
    myGames_.scan();
}

void OthelloLibrary::takeOwn(const io::GameFilesPtr& files) {
    if (path_ == files->path && files != files_)
        take(files);
    if (files == own_)
        return;
    own_ = files;
    explore();
    emit gamesChanged();
}

void OthelloLibrary::takeReference() {
    const io::GameFilesPtr& files = reference_.files();
    wholeReference_ = {files, std::make_shared<std::vector<int>>(files->games.everyGame())};
    if (path_ == reference_.folder)
        take(files);
    explore();
    emit gamesChanged();
}

const GameList& OthelloLibrary::gamesToExplore() const {
    const bool hasOtherList = list_.files->games.size() > 0 && list_.files->path != myGames_.folder;
    if (hasOtherList || wholeReference_.selected->empty())
        return list_;
    return wholeReference_;
}

ListView OthelloLibrary::view() const {
    return {list_,
            explorer_,
            recentPaths_,
            firstQuery_,
            isJustOpened_,
            rereading->status(),
            explored_,
            path_ == reference_.folder,
            reference_.parts()};
}

// A list from the command line may have come first.
void OthelloLibrary::resume(const QString& path, const QStringList& recentPaths) {
    const bool hasList = !path_.isEmpty() || files_->games.size() > 0;
    recentPaths_ = recentPaths;
    if (hasList || path.isEmpty())
        setPath(path_);
    else if (path == myGames_.folder)
        showMyGames();
    else if (path == reference_.folder)
        showReference();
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

void OthelloLibrary::showReference() {
    rereading->drop();
    resetQuery({});
    setPath(reference_.folder);
    if (reference_.files())
        take(reference_.files());
    reference_.read();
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
    myGames_.setListWanted(wantsCollections_ || path == myGames_.folder);
    if (!path.isEmpty() && path != reference_.folder) {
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
    if (!path_.isEmpty() && path_ != myGames_.folder && path_ != reference_.folder &&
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
    emit gamesChanged();
}

void OthelloLibrary::setPosition(const othello::Game& game) {
    if (game == position_)
        return;
    position_ = game;
    explore();
}

void OthelloLibrary::setRepertoires(const Shared<othello::Repertoires>& repertoires) {
    repertoires_ = repertoires;
    explore();
}

void OthelloLibrary::explore() {
    const GameList& counted = gamesToExplore();
    const ExploredGames explored{static_cast<int>(counted.selected->size()),
                                 counted.files->path == reference_.folder,
                                 counted.files->path == myGames_.folder ? 0 : own_->games.size(),
                                 std::ssize(*counted.selected) < counted.files->games.size()};
    exploring->start([this, game = position_, list = list_, counted, explored, own = own_,
                      repertoires = repertoires_](const Job::Context& context) {
        GameList::Games shown = list.shown;
        if (list.query.followsBoard) {
            if (auto reaching = list.files->games.reaching(game, *list.selected);
                reaching != *shown)
                shown = std::make_shared<std::vector<int>>(std::move(reaching));
        }
        const auto rows = explorerRows(
            game, othello::shippedBook(), counted.files->games.explore(game, *counted.selected),
            own->games.explore(game,
                               explored.own > 0 ? own->games.everyGame() : std::vector<int>()),
            {(*repertoires)[0].movesAt(game), (*repertoires)[1].movesAt(game)});
        context.deliver([this, shown, rows, explored] {
            list_.shown = shown;
            explorer_ = rows;
            explored_ = explored;
            engine_.update();
        });
    });
}

} // namespace mohreh::engines
