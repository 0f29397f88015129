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
};

// A file or folder of many games, as a list and as an explorer of the games that are listed. It
// lives on the worker thread, which it never holds up: reading, sorting and exploring are jobs.
class OthelloLibrary : public QObject {
    Q_OBJECT

public:
    explicit OthelloLibrary(Engine& engine);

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
    void open(const QString& path, bool lastFirst);
    void close() { show(std::make_shared<io::GameFiles>()); }
    // Reads the list again if this file is in it.
    void fileChanged(const QString& file);

    void setQuery(const GameQuery& query);
    void setPosition(const othello::Game& game);
    void publishAll();

signals:
    void pathsChanged(const QStringList& recentPaths);
    // The library has put this one in place of the window's.
    void queryReset(const mohreh::engines::GameQuery& query);
    void listChanged(const mohreh::engines::GameList& list);
    void explored(const std::vector<mohreh::othello::ExplorerRow>& rows);

private:
    void setPath(const QString& path);
    void resetQuery(const GameQuery& query);
    void reread(const QString& path);
    void take(const io::GameFilesPtr& files);
    void showAllGames();

    QString path_;
    QStringList recentPaths_;
    io::GameFilesPtr files_ = std::make_shared<io::GameFiles>();
    GameList list_; // which is behind `files_` and `query_` while they are sorted
    GameQuery query_;
    othello::Game position_;
};

} // namespace mohreh::engines
