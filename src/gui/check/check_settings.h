#pragma once

#include "problems/contests.h"

namespace mohreh::gui {

// In the list of problems, a variant's three parts follow all others.
inline constexpr int firstWallPart = static_cast<int>(problems::ProblemKind::WallA);
inline constexpr int firstVariantPart = problems::problemNames.size();

struct CheckSettings {
    QString tab = {};
    QString ownProblems = {}; // these two are as in problem_settings.h
    QString options = {};
    QString variant = {}; // as in its file
    int problem = 0;
    QString program = {};
    QString answer = {};
    bool watches = false;
    int cases = 0;
    int seed = 0;
    int packLayout = 0;
    bool packsAsZip = false;

    void forEach(const auto& visit) {
        visit("check/pages", tab);
        visit("check/own.problems", ownProblems);
        visit("check.options", options);
        visit("check/variant.numbers", variant);
        visit("check/problemBox.currentIndex", problem);
        visit("check/program.text", program);
        visit("check/myAnswer.text", answer);
        visit("check/watch.checked", watches);
        visit("check/cases.value", cases);
        visit("check/seed.value", seed);
        visit("check/packLayout.currentIndex", packLayout);
        visit("check/asZip.checked", packsAsZip);
    }
};

} // namespace mohreh::gui
