#pragma once

#include "gui/look.h"
#include "judge/report.h"

namespace mohreh::gui {

inline Tone toneOf(judge::Verdict verdict) {
    using enum judge::Verdict;
    if (verdict == Accepted)
        return Tone::Good;
    const bool isUnknown = verdict == Interrupted || verdict == Skipped || verdict == CheckerError;
    return isUnknown ? Tone::Doubtful : Tone::Bad;
}

} // namespace mohreh::gui
