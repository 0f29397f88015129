#pragma once

#include "othello/study/player_summary.h"
#include "othello/study/reasons.h"

// How a player has done, game by game.
namespace mohreh::othello {

// Of one side in one game.
struct GameFigures {
    std::string date = {};
    bool isReviewed = false;
    std::array<std::optional<Value>, phases> losses{}; // none for a phase that it did not reach
    std::vector<Reason::Kind> reasons = {};            // the first of each mistake that has any
    int level = 0;                                     // of the opponent, if that was Mohreh
    std::optional<Outcome> outcome = {};
};

// By the review that the tree holds.
GameFigures figuresOf(const Tree& tree, Side side);

struct GamesProgress {
    static constexpr int recentGames = 20;

    struct ReasonCount {
        Reason::Kind kind; // it stands for all that rest on the same idea
        int recent = 0;    // in the recent games,
        int earlier = 0;   // and in as many before them
    };
    struct LevelResults {
        Tally tally;
        std::vector<Outcome> last; // a few, the oldest first
    };

    std::vector<GameFigures> reviewed; // the last few hundred, the oldest first
    std::vector<ReasonCount> reasons;  // the commonest first
    std::map<int, LevelResults> levels;

    // The games come the oldest first.
    explicit GamesProgress(std::span<const GameFigures> games = {});
};

} // namespace mohreh::othello
