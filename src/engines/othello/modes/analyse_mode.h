#pragma once

#include "engines/othello/modes/mode.h"
#include "engines/othello/play/computer_player.h"

namespace mohreh::engines {

// A game that was opened or is over, with a person on each side. A new move is a variation.
class AnalyseMode final : public Mode {
public:
    AnalyseMode(const Parts& parts, ComputerPlayer& computer) : Mode(parts), computer_(computer) {}

    OthelloCommands allowed() const override { return studyCommands(); }
    void describe(OthelloView& view) const override {
        view.match.thinking = computer_.isThinking();
    }

    void play(othello::Square square) override;
    void moveNow() override;

    void followState() override { computer_.stopUnlessAbout(game()); }
    void leave() override { computer_.stop(); }

private:
    ComputerPlayer& computer_;
};

} // namespace mohreh::engines
