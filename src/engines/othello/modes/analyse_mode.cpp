#include "engines/othello/modes/analyse_mode.h"

namespace mohreh::engines {

void AnalyseMode::play(othello::Square square) {
    if (isLegal(game().board(), square))
        change(game().withLine(game().node(), {square}));
}

void AnalyseMode::moveNow() {
    if (computer_.isThinking())
        return computer_.hurry();
    computer_.think(game(), [this](std::optional<othello::Square> move) {
        if (move)
            play(*move);
    });
}

} // namespace mohreh::engines
