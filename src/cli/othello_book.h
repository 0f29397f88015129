#pragma once

#include "cli/command.h"

namespace mohreh::cli {

int showBook(const Arguments& arguments);

} // namespace mohreh::cli
