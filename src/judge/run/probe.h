#pragma once

#include "core/message.h"
#include "judge/run/program.h"

namespace mohreh::judge {

// What was seen when a harmless program of one toolchain tried to get out, on this machine.
struct Proof {
    // The strictest under which it starts.
    enum class Level { Whole, WithFilesInSight, None };

    Level level = Level::Whole;
    core::Message open = {}; // what it could do; empty if confinement holds
};

Enclosure weakened(Enclosure enclosure, Proof::Level level);

// Throws MissingTool if it does not start at any level, and what a Program throws.
Proof prove(const Toolchain& toolchain, const Enclosure& enclosure, const std::stop_token& stop);

} // namespace mohreh::judge
