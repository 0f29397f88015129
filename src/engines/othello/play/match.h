#pragma once

#include "engines/othello/play/match_settings.h"
#include "othello/tree.h"

#include <QDateTime>

namespace mohreh::engines {

// The user's results in games that follow each other as rematches.
struct Series {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    int games() const { return won + drawn + lost; }
    bool operator==(const Series&) const = default;
};

// How a game is being played: who has each side, the clocks, and how far it has got.
struct Match {
    enum class Phase {
        Opened,  // it came from elsewhere, and may be played on
        Playing, // it began here
        Ended,   // and is yet to go to My games
        Over,
    };
    using Clocks = std::array<qint64, 2>; // in milliseconds

    std::array<int, 2> levels{person, person};
    Phase phase = Phase::Playing;
    bool aids = true;
    std::optional<Clocks> clocks = {};
    int increment = 0;
    QDateTime began = {};                        // which names its file; set by the first move
    std::optional<othello::Side> usersSide = {}; // against another person, if it was chosen
    // The node at which play stands. The computer moves only there, so looking never starts it.
    // While there is none, the clocks wait too.
    std::optional<othello::Tree::Id> turn = {};
    Series series = {};        // before this game
    bool repeatsStart = false; // in its rematch

    int levelOf(othello::Side side) const { return levels[static_cast<int>(side)]; }
    int people() const { return static_cast<int>(std::ranges::count(levels, person)); }
    bool isAgainstComputer() const { return people() == 1; }
    bool isOver() const { return phase == Phase::Ended || phase == Phase::Over; }
    bool isTimed() const { return phase == Phase::Playing && clocks; }
    bool allowsAids() const { return aids || phase != Phase::Playing; }
    // Whether a new move takes the place of the one that was played, and is no mere variation.
    bool isCompetitive() const;
    // Whether it can be resigned.
    bool isUnderWay() const { return isCompetitive() && people() > 0 && began.isValid(); }
    std::array<bool, 2> usersSides() const;

    // Without the levels, which have a key of their own, and the turn.
    Json stored() const;
    // Throws core::InputError.
    static Match from(JsonValue levels, JsonValue stored);
};

} // namespace mohreh::engines
