#pragma once

#include "engines/workspace/fields.h"

namespace mohreh::engines {

// In place of a level.
constexpr int person = 0;

// What New game asks. `from` takes back what `stored` gave, and throws core::InputError.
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
    QString name = {};             // the user's
    bool playsBothColours = false; // of each start that is dealt

    Json stored() const;
    static MatchSettings from(JsonValue stored);
};

} // namespace mohreh::engines
