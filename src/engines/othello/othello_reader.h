#pragma once

#include "engines/game_type.h"
#include "engines/othello/play/match_settings.h"
#include "engines/workspace/fields.h"

// Othello in the table of games. GameType says what each function does.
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

Match recogniseOthello(const io::Input& input);
Loaded readOthello(const io::Input& input, const BoardState& shown, const core::Progress& progress);
Loaded loadOthello(JsonValue state, StateFolder& folder, const core::Progress& progress);

} // namespace mohreh::engines
