#pragma once

#include "engines/othello/play/match_settings.h"

namespace mohreh::engines {

// What the Othello tab keeps in the workspace that is no part of the game on the board.
struct OthelloSettings {
    MatchSettings nextMatch;
    QString listPath;
    QStringList recentLists; // the newest first
    QStringList ownNames;

    Json stored() const {
        return {{"nextMatch", nextMatch.stored()},
                {"list", listPath},
                {"recentLists", recentLists},
                {"ownNames", ownNames}};
    }
    // Throws core::InputError.
    static OthelloSettings from(JsonValue state) {
        return {MatchSettings::from(state["nextMatch"]), state["list"].text(),
                state["recentLists"].texts(), state["ownNames"].texts()};
    }
};

} // namespace mohreh::engines
