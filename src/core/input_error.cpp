#include "core/input_error.h"

#include "core/phrase.h"

namespace mohreh::core {

std::string InputError::describe(std::string_view source) const {
    if (line_ == 0)
        return core::tr("{0}: {1}").with(source, what());
    return core::tr("{0}:{1}: {2}").with(source, line_, what());
}

} // namespace mohreh::core
