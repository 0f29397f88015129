#pragma once

#include "core/progress.h"
#include "judge/problem.h"
#include "judge/settings.h"

// A folder or a zip of inputs with their answers.
namespace mohreh::judge {

// in/input1.txt with out/output1.txt; 1.in with 1.out; 01 with 01.a.
enum class PackLayout { Quera, InOut, Polygon };
inline constexpr std::array packLayoutNames{"quera", "in-out", "polygon"};

// A path that ends in ".zip" gets a zip. It writes over nothing. Gives the number of cases, which
// is less than was asked for if the problem has no more; 0, with nothing left there, if it was
// stopped. Throws Error.
int writePack(const ProblemMaker& makeProblem, const Settings& settings, const QString& path,
              PackLayout layout = PackLayout::Quera, const std::stop_token& stop = {},
              const core::Progress& progress = {});

} // namespace mohreh::judge
