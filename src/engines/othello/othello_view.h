#pragma once

#include "engines/game_engine.h"
#include "engines/othello/import/game_importer.h"
#include "engines/othello/list/othello_library.h"
#include "engines/othello/othello_advisor.h"
#include "engines/othello/othello_reviewer.h"
#include "engines/othello/othello_snapshot.h"
#include "engines/othello/play/game_clock.h"
#include "engines/othello/practice/progress_reader.h"
#include "engines/othello/repertoire/gap_finder.h"
#include "engines/othello/sheet_mender.h"
#include "engines/othello/user_files/practice_store.h"
#include "othello/study/player_summary.h"

namespace mohreh::engines {

// The commands that may be given now.
struct OthelloCommands {
    bool step = false; // Undo, Redo, and going to another move
    bool hint = false;
    bool values = false;
    bool stableDiscs = false;
    bool explorer = false;
    bool review = false;
    bool moveNow = false;
    bool changePlayers = false;
    bool resign = false;
    bool rematch = false;
    bool editPosition = false;
    bool paint = false;
    bool deleteMoves = false;
    bool annotate = false; // comments, details and the main line; and sharing the game
    bool study = false;    // ending an exercise, or taking its position to the real board
};

struct MatchView {
    bool thinking = false;
    std::optional<ClockReading> clock = {};
    Series series = {}; // with this game, once it is over
};

struct RepertoireView {
    Shared<othello::Repertoires> lines;
    Shared<GapList> gaps;
    JobStatus findingGaps;
    bool canUndo = false;
    std::optional<othello::RepertoireExit> exit =
        {}; // of the game on the board, if it is the user's
};

// All that the Othello tab shows.
struct OthelloView : GameView {
    OthelloSnapshot board;
    OthelloCommands allowed;
    bool inMyGames = false;
    QString myGamesFolder = {};

    MatchView match = {};
    MatchSettings nextMatch = {};

    Shared<OthelloAdvice> advice = {};
    Shared<OthelloReview> review = {};
    JobStatus reviewing = {};
    JobStatus deepening = {};

    ListView list = {};
    ImportView importing = {};
    MendedSheetPtr sheet = {};
    JobStatus reviewingList = {};
    std::optional<othello::PlayerSummary> summary = {}; // in the one view after it is made

    PracticeOverview practice = {};
    RepertoireView repertoire = {};
    Shared<PlayerProgress> progress = {};
    JobStatus exerciseSearch = {};

    const OthelloState& game() const { return static_cast<const OthelloState&>(*state); }
};

} // namespace mohreh::engines
