#pragma once

#include "gui/look.h"
#include "othello/study/review_summary.h"

namespace mohreh::gui {

inline Tone toneOfLoss(othello::Value loss) {
    if (loss >= othello::mistake)
        return Tone::Bad;
    return loss >= othello::inaccuracy ? Tone::Doubtful : Tone::Plain;
}

// For the side whose value it is.
inline Tone toneOfValue(othello::Value value, bool exact) {
    const othello::Outcome outcome = othello::outcomeOf(value, exact);
    if (outcome == othello::Outcome::Draw)
        return Tone::Plain;
    return outcome == othello::Outcome::Win ? Tone::Good : Tone::Bad;
}

} // namespace mohreh::gui
