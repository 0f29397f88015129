#pragma once

#include "engines/game_type.h"
#include "engines/othello/play/match_settings.h"
#include "engines/workspace/fields.h"

namespace mohreh::engines {

// What `loadOthello` gives as `Loaded::extra`. `readOthello` gives a GameFilesPtr there, if the
// input is a list of games.
struct OthelloSettings {
    MatchState match;
    MatchSettings nextMatch;
    QString listPath;
    QStringList recentLists; // the newest first

    Json stored() const;
};

extern const GameType othelloType;

} // namespace mohreh::engines
