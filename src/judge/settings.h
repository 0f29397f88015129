#pragma once

#include "core/cpu.h"
#include "judge/problems/wall_variant.h"
#include "judge/run/process.h"

#include <array>

namespace mohreh::judge {

enum class ProblemKind { Othello, Chess, WallA, WallB, WallC, Custom };
inline constexpr std::array problemNames{"othello", "chess",  "wall-a",
                                         "wall-b",  "wall-c", "custom"};

constexpr bool isWall(ProblemKind kind) {
    return kind == ProblemKind::WallA || kind == ProblemKind::WallB || kind == ProblemKind::WallC;
}

constexpr Limits usualLimits(ProblemKind kind) {
    return kind == ProblemKind::Othello ? Limits{0.5, 256} : Limits();
}

// The programs that define a problem of a person's own. Each is a command, or a source file.
struct CustomPrograms {
    static constexpr int usualSize = 20;

    QStringList reference = {};
    QStringList generator = {};
    QStringList checker = {}; // none if the outputs must be the same
};

struct Settings {
    ProblemKind problem = ProblemKind::Othello;
    int cases = 200;
    std::uint64_t seed = 0;
    int largest = 0; // a wall's n, or a generator's SIZE; 0 is the usual
    std::optional<double> seconds;
    std::optional<std::size_t> megabytes;
    double shrinkingSeconds = 10; // for making one program's failed cases small
    int threads = core::coreCount();
    QString pack;          // whose cases take the place of ours
    bool asModule = false; // the contest's solution.py; it is recognised without this too
    WallVariant wall;
    CustomPrograms custom;

    Limits limits() const {
        const Limits usual = usualLimits(problem);
        return {seconds.value_or(usual.seconds), megabytes.value_or(usual.megabytes)};
    }
};

} // namespace mohreh::judge
