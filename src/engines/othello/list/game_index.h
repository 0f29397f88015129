#pragma once

#include "engines/othello/list/names.h"
#include "io/game_files.h"

namespace mohreh::engines {

struct GameQuery {
    enum class Result { Any, DarkWins, LightWins, Draw };
    enum class Colour { Either, Dark, Light };
    enum Column { Number, Dark, Light, Opening, Moves, Outcome, Date, Event, ColumnCount };

    QString player = {}; // parts of one name, in any order
    QString years = {};  // "2019", or "2019-2021"
    Result result = Result::Any;
    Column sortBy = Number;
    bool descending = false;
    Colour colour = Colour::Either; // that player's
    QString event = {};
    bool followsBoard = false; // only the games that reach the position on it

    bool operator==(const GameQuery&) const = default;
};

// A list's names, each kept once, so that a query compares a few thousand texts and not each
// game's. It never changes, so any thread may ask it.
class GameIndex {
public:
    // `progress` may throw, to end the work.
    GameIndex(const othello::Collection& games, const core::Progress& progress);

    // Whether any game names a player, and whether any has a result.
    bool hasNames() const { return hasNames_; }
    bool hasResults() const { return hasResults_; }
    bool hasOnlyPositions() const { return hasOnlyPositions_; }

    // In the query's order. The board is not its concern.
    std::vector<int> select(const GameQuery& query) const;
    // For each of these games, whether the query's player had Black, and whether White.
    std::vector<std::array<bool, 2>> sidesOfPlayer(const GameQuery& query,
                                                   std::span<const int> games) const;

private:
    // All that a query asks of a game, packed, since the games themselves do not fit in the cache.
    struct Facts {
        int dark; // these four are places in `keys_`
        int light;
        int event;
        int opening;
        int year;
        int monthAndDay;
        std::optional<float> darksLead;
        double firstMoves; // a number that sorts as they do
    };

    std::vector<bool> keysMatching(const QString& text) const;
    std::array<bool, 2> sidesIn(int game, GameQuery::Colour colour,
                                const std::vector<bool>& matches) const;
    double sortKeyOf(int game, GameQuery::Column column) const;
    void sort(std::vector<int>& games, const GameQuery& query) const;

    std::vector<QString> keys_;
    std::vector<int> ranks_; // of the keys, in alphabetical order
    std::vector<Facts> facts_;
    bool hasNames_ = false;
    bool hasResults_ = false;
    bool hasOnlyPositions_ = true;
};

} // namespace mohreh::engines
