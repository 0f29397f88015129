#pragma once

#include "engines/engine.h"
#include "engines/othello/list/game_index.h"
#include "othello/study/explorer.h"

namespace mohreh::engines {

struct GameList {
    using Games = std::shared_ptr<const std::vector<int>>;

    io::GameFilesPtr files = std::make_shared<io::GameFiles>();
    // The games that the query lets through, in its order.
    Games selected = std::make_shared<std::vector<int>>();
    // The same, or those of them that reach the board if the query follows it.
    Games shown = selected;
    // Null if the query was cancelled. All games are then shown, in their own order.
    std::shared_ptr<const GameIndex> index = {};
    GameQuery query = {};

    bool operator==(const GameList&) const = default;
};

struct ListView {
    GameList games;
    Shared<std::vector<othello::ExplorerRow>> explorer;
    QStringList recentPaths;
    std::optional<GameQuery> firstQuery; // in the one view after a list has been opened
    bool isJustOpened = false;           // likewise, if it has come from a file or the clipboard
    JobStatus reading;
};

class MyGames;

// A file or folder of many games, as a list and as an explorer of the games that are listed. It
// lives on the worker thread, which it never holds up: reading, sorting and exploring are jobs.
class OthelloLibrary : public QObject {
    Q_OBJECT

public:
    OthelloLibrary(Engine& engine, MyGames& myGames);

    Job* const rereading;
    Job* const sorting;
    Job* const exploring;

    const GameList& list() const { return list_; }
    // The list is not stored itself, but read again.
    const QString& path() const { return path_; }
    const QStringList& recentPaths() const { return recentPaths_; }
    void resume(const QString& path, const QStringList& recentPaths);

    // These three drop the filters, which were meant for the list before.
    void show(const io::GameFilesPtr& files);
    void showMyGames();
    void close() { show(std::make_shared<io::GameFiles>()); }
    // Reads the list again if this file is in it. My games looks after its own.
    void fileChanged(const QString& file);

    void setQuery(const GameQuery& query);
    void setPosition(const othello::Game& game);
    ListView view() const {
        return {list_, explorer_, recentPaths_, firstQuery_, isJustOpened_, rereading->status()};
    }
    void clearNews() {
        firstQuery_.reset();
        isJustOpened_ = false;
    }

signals:
    void pathsChanged();

private:
    void setPath(const QString& path);
    void resetQuery(const GameQuery& query);
    void reread(const QString& path);
    void take(const io::GameFilesPtr& files);
    void showAllGames();
    void explore();
    void setList(const GameList& list);

    Engine& engine_;
    MyGames& myGames_;
    Shared<std::vector<othello::ExplorerRow>> explorer_;
    std::optional<GameQuery> firstQuery_;
    bool isJustOpened_ = false;
    QString path_;
    QStringList recentPaths_;
    io::GameFilesPtr files_ = std::make_shared<io::GameFiles>();
    GameList list_; // which is behind `files_` and `query_` while they are sorted
    GameQuery query_;
    othello::Game position_;
};

} // namespace mohreh::engines
