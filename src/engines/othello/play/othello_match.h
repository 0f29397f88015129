#pragma once

#include "engines/document.h"
#include "engines/othello/othello_state.h"
#include "engines/othello/play/game_clock.h"
#include "engines/othello/play/match_settings.h"
#include "engines/othello/play/othello_opponent.h"

namespace mohreh::engines {

class MyGames;
class OthelloLibrary;

// What the window shows of the play.
struct MatchView {
    std::array<int, 2> levels{person, person};
    bool thinking = false;
    bool underWay = false; // it can be resigned
    std::optional<ClockReading> clock = {};
};

// The playing of the game on the board, from its start to My games: who has each side, the
// computer's moves, the clock and the result. It lives on the worker thread. The computer moves
// only in answer to play: a move, a new game, a change of player, or Move now. A game that is
// opened has a person on each side.
class OthelloMatch : public QObject {
    Q_OBJECT

public:
    OthelloMatch(Engine& engine, Document& document, const OthelloLibrary& library,
                 MyGames& myGames);

    OthelloOpponent opponent;

    // With the clocks as they stand now.
    MatchState state() const;
    const MatchSettings& settings() const { return settings_; }
    MatchView view() const;

    int levelOf(othello::Side side) const { return state_.levels[static_cast<int>(side)]; }
    bool isAgainstComputer() const { return std::ranges::count(state_.levels, person) == 1; }
    bool isThinking() const { return opponent.thinking->status().isRunning(); }
    bool isOver() const { return state_.phase == Phase::Ended || state_.phase == Phase::Over; }
    // From the end of the game until its file is written, or has failed to be.
    bool isBeingKept() const { return beingKept_; }
    bool allowsAids() const { return state_.aids || state_.phase != Phase::Playing; }
    // Whether a new move takes the place of the one that was played, and is no mere variation.
    bool isContest() const;

    void start(const MatchSettings& settings);
    // As the last game, but with the sides and the level that the board has now.
    void playComputer();
    // As the last game, with the colours swapped.
    void rematch();
    // With a person on each side.
    void startOnEmptyBoard() { begin({}, MatchState()); }
    // It keeps the players, and has no clock.
    void startFromRandomOpening();
    void resign();
    // `level` may be `person`.
    void setPlayer(othello::Side side, int level);
    // Hurries the computer, or has it move for whoever is to.
    void moveNow();

    // For the engine to call, after each of these has happened to its document.
    void gameReplaced(const Loaded& loaded);
    void boardChanged();
    void movePlayed(othello::Side mover);
    void positionEdited();
    // Before an edit that Restore can take back.
    void keepForRestore() { toRestore_ = {document_.state(), state()}; }
    // While the position is edited, or an exercise has the board.
    void setPaused(bool paused);

signals:
    void moveChosen(mohreh::othello::Square move);
    // Its view or its state.
    void changed();

private:
    using Phase = MatchState::Phase;

    // What `Loaded::extra` holds for a game that begins here.
    struct Beginning {
        std::optional<MatchState> state; // none keeps the players
    };

    const OthelloState& game() const { return othelloIn(document_); }
    bool isAtEndOfLine() const { return game().cursor() == game().moveCount(); }

    void begin(const othello::Record& opening, const std::optional<MatchState>& state);
    void deal(const OthelloOpponent::Dealt& answer);
    void resume(const MatchState& state);
    void takeState(const MatchState& state);
    void letComputerMove();
    void think(int level);
    std::array<bool, 2> usersSides() const;
    void finish(const std::string& result);
    void keep();
    // Runs the right clock, and says that something has changed.
    void update();

    Engine& engine_;
    Document& document_;
    const OthelloLibrary& library_;
    MyGames& myGames_;
    MatchSettings settings_;
    MatchState state_;
    GameClock clock_{this};
    std::optional<othello::Side> turn_; // in the play; nobody's in a game that was only opened
    bool paused_ = false;
    bool beingKept_ = false;
    QTimer storing_{this};      // so that a restart does not give the time back
    BoardStatePtr unsavedGame_; // the document's, if it is unsaved
    std::pair<BoardStatePtr, MatchState> toRestore_;
    othello::Tree::Id thinkingAt_ = othello::Tree::root;
    bool interrupted_ = false; // the board moved away from there
};

} // namespace mohreh::engines
