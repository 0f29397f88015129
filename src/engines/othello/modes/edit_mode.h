#pragma once

#include "engines/othello/modes/mode.h"

namespace mohreh::engines {

// Painting a position. The edits go into a node of their own, so the game before them is kept.
class EditMode final : public Mode {
    Q_DECLARE_TR_FUNCTIONS(mohreh::engines::EditMode)

public:
    using Mode::Mode;

    OthelloCommands allowed() const override;
    void describe(OthelloView& view) const override;

    // A click paints, so this is one from before the editing began.
    void play(othello::Square /*square*/) override {}
    void putDiscs(othello::Squares squares, std::optional<othello::Side> side);
    void setSideToMove(othello::Side side);

private:
    othello::Setup setup() const;
    void setUp(const othello::Setup& position);
};

} // namespace mohreh::engines
