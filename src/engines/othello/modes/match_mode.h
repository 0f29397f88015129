#pragma once

#include "engines/othello/modes/mode.h"
#include "engines/othello/play/computer_player.h"
#include "engines/othello/play/game_clock.h"
#include "engines/othello/play/match_rules.h"

namespace mohreh::engines {

// A game that began here, or in which the computer has a side. `match_rules` gives each next state,
// and `followState` makes the computer and the clock agree with it.
class MatchMode final : public Mode {
    Q_DECLARE_TR_FUNCTIONS(mohreh::engines::MatchMode)

public:
    // `settings` has the user's name, and must outlive it.
    MatchMode(const Parts& parts, ComputerPlayer& computer, const MatchSettings& settings);

    static bool suits(const Match& match) {
        return match.phase == Match::Phase::Playing || match.people() < 2;
    }

    OthelloCommands allowed() const override;
    void describe(OthelloView& view) const override;

    void play(othello::Square square) override;
    // In an unfinished game against the computer, these go from turn to turn of the person's.
    void undo() override;
    void redo() override;
    void moveNow() override;
    void resign();

    void followState() override;
    void leave() override;

private:
    const Match& match() const { return game().match(); }
    OthelloState withTimeLeft() const;
    Occasion occasion() const;
    void think();
    void storeTimeLeft();
    void followClock();
    bool skipsBoardAfter(int moves) const;

    ComputerPlayer& computer_;
    const MatchSettings& settings_;
    GameClock clock_{&engine};
    std::optional<Match::Clocks> clocksInState_; // that `clock_` was last set to
    QTimer storing_{&engine};                    // so that a restart does not give the time back
};

} // namespace mohreh::engines
