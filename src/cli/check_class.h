#pragma once

#include "cli/arguments.h"
#include "problems/contests.h"

namespace mohreh::cli {

// `check --submissions`. Gives the exit code, and throws judge::Error.
int checkClass(const Arguments& arguments, const problems::Task& task, const std::stop_token& stop);

} // namespace mohreh::cli
