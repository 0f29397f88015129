#pragma once

#include "engines/background_task.h"
#include "engines/othello/game_files.h"

namespace mohreh::engines {

struct GameQuery {
    enum class Result { Any, DarkWins, LightWins, Draw };
    enum Column { Number, Dark, Light, Outcome, Year, Event, ColumnCount };

    QString player; // a part of either name
    QString years;  // "2019", or "2019-2021"
    Result result = Result::Any;
    Column sortBy = Number;
    bool descending = false;
};

struct GameList {
    LoadedGames loaded;
    std::vector<int> shown; // the games that the query lets through, in its order
};

// A file or folder of many games, as a list and as an explorer of the games that are listed.
class OthelloLibrary : public QObject {
    Q_OBJECT

public:
    using Reading = std::function<LoadedGames(const std::stop_token&, const core::Progress&)>;

    explicit OthelloLibrary(QObject* parent);

    // Reads in the background, and calls `done` unless another reading has replaced this one.
    void read(const Reading& reading, const std::function<void(const LoadedGames&)>& done);
    // What has been read so far is kept.
    void cancel() { task_.cancel(); }
    void drop();

    void show(const LoadedGames& loaded);
    void close() { show({}); }
    // Of the list, which is not stored itself, but read again.
    const QString& path() const { return list_.loaded.path; }
    void reopen(const QString& path);
    void announce() { setQuery(query_); }
    void setQuery(const GameQuery& query);
    void setPosition(const othello::Game& game);

signals:
    void progressChanged(std::optional<double> progress);
    void listChanged(const mohreh::engines::GameList& list);
    void explored(const std::vector<mohreh::othello::Branch>& branches);
    void failed(const QString& cause);

private:
    GameList list_;
    GameQuery query_;
    othello::Game game_;
    BackgroundTask task_{this};
};

} // namespace mohreh::engines
