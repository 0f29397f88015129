#pragma once

#include "engines/workspace/fields.h"
#include "othello/position.h"

#include <QDateTime>

#include <array>
#include <optional>

namespace mohreh::engines {

// In place of a level.
constexpr int person = 0;

// What New game asks. Each `from` takes back what `stored` gave, and throws core::InputError.
struct MatchSettings {
    enum class Colour { Dark, Light, Random };
    enum class Start { Usual, Named, Balanced, Listed };

    static constexpr int usualLevel = 3;
    static constexpr int mostSeconds = 3 * 3600;

    Colour colour = Colour::Dark; // the user's
    int level = usualLevel;       // the opponent's, or `person`
    int seconds = 0;              // for each side; 0 for no clock
    int increment = 0;            // seconds for each move
    Start start = Start::Usual;
    QString opening = {}; // the transcript of the named one
    QString list = {};    // its path; empty for the list that is open
    bool aids = true;
    QString name = {}; // the user's

    Json stored() const;
    static MatchSettings from(JsonValue stored);
};

// How the game on the board is being played.
struct MatchState {
    enum class Phase {
        Opened,  // it came from elsewhere, and may be played on
        Playing, // it began here
        Ended,   // and is yet to be written to My games
        Over,
    };

    std::array<int, 2> levels{person, person};
    Phase phase = Phase::Playing;
    bool aids = true;
    std::optional<std::array<qint64, 2>> clocks = {}; // in milliseconds
    int increment = 0;
    QDateTime began = {}; // which names its file; not set until the first move
    std::optional<othello::Side> usersSide = {}; // against another person, if it was chosen

    // Without the levels, which have a key of their own.
    Json stored() const;
    static MatchState from(JsonValue levels, JsonValue stored);
};

} // namespace mohreh::engines
