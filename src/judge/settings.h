#pragma once

#include "core/cpu.h"
#include "judge/package/package.h"

namespace mohreh::judge {

// What the user has chosen for a check. Whatever is given here wins over a package's settings.
struct Settings {
    int cases = 200;
    std::uint64_t seed = 0;
    int largest = 0; // the size of a case, as its problem counts it; 0 is the usual
    std::optional<double> seconds;
    std::optional<std::size_t> megabytes;
    QString pack;        // whose cases take the place of the problem's own
    QStringList checker; // a command or a source file; none if outputs are matched
    std::optional<CheckerStyle> checkerStyle;
    std::optional<double> tolerance;
    bool allowsUnconfined = false; // other people's programs run even where the probe gets out
    double shrinkingSeconds = 10;  // for making one program's failed cases small
    int threads = core::coreCount();
    // For the pack, and for a class. Its `tell` may be called on any thread.
    std::function<core::EncodingChoice(const QString& path)> encodingOf = [](const QString&) {
        return core::EncodingChoice();
    };

    // A slow and plain reference is the usual kind, so the student's limits do not bind it.
    Limits limitsOfHelpers() const {
        return {std::max(20.0, 2 * seconds.value_or(0)),
                std::max<std::size_t>(2048, megabytes.value_or(0))};
    }
};

} // namespace mohreh::judge
