#pragma once

#include "engines/workspace/fields.h"
#include "wall/robot/robot.h"

namespace mohreh::engines {

inline Json storedForm(const wall::Rand& rand) {
    return {rand.a, rand.b, rand.c};
}

// A state without one has the contest's. Throws core::InputError.
inline wall::Rand randIn(JsonValue stored) {
    if (!stored->is_array())
        return {};
    const auto constant = [&](int index) {
        return numberIn<std::uint64_t>(stored[index], 0, wall::Rand::most);
    };
    return {constant(0), constant(1), constant(2)};
}

// The same for Δ.
inline std::uint64_t deltaIn(JsonValue stored) {
    if (!stored->is_number())
        return wall::problemDelta;
    return numberIn<std::uint64_t>(stored, 1, std::numeric_limits<qint64>::max());
}

} // namespace mohreh::engines
