#include "core/input_error.h"

#include <fmt/core.h>

namespace mohreh::core {

std::string InputError::describe(std::string_view source) const {
    if (line_ == 0)
        return fmt::format("{}: {}", source, what());
    return fmt::format("{}:{}: {}", source, line_, what());
}

} // namespace mohreh::core
