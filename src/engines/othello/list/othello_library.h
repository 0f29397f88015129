#pragma once

#include "engines/engine.h"
#include "engines/othello/list/game_index.h"
#include "engines/othello/user_files/reference_games.h"
#include "othello/practice/repertoire.h"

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

// Which games the explorer's rows count.
struct ExploredGames {
    int count = 0;
    bool areReference = false; // or else they are the listed ones
    int own = 0;               // My games, where those are counted beside them
    bool areFiltered = false;

    bool operator==(const ExploredGames&) const = default;
};

struct ListView {
    GameList games;
    Shared<std::vector<othello::ExplorerRow>> explorer;
    QStringList recentPaths;
    std::optional<GameQuery> firstQuery; // in the one view after a list has been opened
    bool isJustOpened = false;           // likewise, if it has come from a file or the clipboard
    JobStatus reading;
    ExploredGames explored;
    bool isReference = false;
    QList<ReferencePart> referenceParts;
};

class MyGames;

// A file or folder of many games, My games or the reference, as a list and as an explorer. It
// lives on the worker thread, which it never holds up: reading, sorting and exploring are jobs.
class OthelloLibrary : public QObject {
    Q_OBJECT

public:
    OthelloLibrary(Engine& engine, MyGames& myGames, ReferenceGames& reference);

    Job* const rereading;
    Job* const sorting;
    Job* const exploring;

    const GameList& list() const { return list_; }
    // The listed games; but the reference, if it has any, in place of My games or of no list.
    const GameList& gamesToExplore() const;
    // None until `readCollections` has had its answer.
    const io::GameFilesPtr& ownGames() const { return own_; }
    // My games and the reference, which the start of the program does not wait for.
    void readCollections();
    // The list is not stored itself, but read again.
    const QString& path() const { return path_; }
    const QStringList& recentPaths() const { return recentPaths_; }
    void resume(const QString& path, const QStringList& recentPaths);

    // These four drop the filters, which were meant for the list before.
    void show(const io::GameFilesPtr& files);
    void showMyGames();
    void showReference();
    void close() { show(std::make_shared<io::GameFiles>()); }
    // Reads the list again if this file is in it. My games looks after its own.
    void fileChanged(const QString& file);

    void setQuery(const GameQuery& query);
    void setPosition(const othello::Game& game);
    void setRepertoires(const Shared<othello::Repertoires>& repertoires);
    ListView view() const;
    void clearNews() {
        firstQuery_.reset();
        isJustOpened_ = false;
    }

signals:
    void pathsChanged();
    // `gamesToExplore` or `ownGames`.
    void gamesChanged();

private:
    void setPath(const QString& path);
    void resetQuery(const GameQuery& query);
    void reread(const QString& path);
    void take(const io::GameFilesPtr& files);
    void takeOwn(const io::GameFilesPtr& files);
    void takeReference();
    void showAllGames();
    void explore();
    void setList(const GameList& list);

    Engine& engine_;
    MyGames& myGames_;
    ReferenceGames& reference_;
    bool wantsCollections_ = false;
    io::GameFilesPtr own_ = std::make_shared<io::GameFiles>();
    GameList wholeReference_;
    Shared<othello::Repertoires> repertoires_;
    ExploredGames explored_;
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
