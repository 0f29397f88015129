#pragma once

#include "judge/problem.h"
#include "judge/settings.h"

namespace mohreh::judge {

// The programs that define a problem of a person's own. Each is a command, or a source file.
struct CustomPrograms {
    static constexpr int usualSize = 20;

    QStringList reference = {};
    QStringList generator = {};
};

std::unique_ptr<Problem> generatedProblem(const CustomPrograms& programs, const Settings& settings,
                                          Sandbox& sandbox);

} // namespace mohreh::judge
