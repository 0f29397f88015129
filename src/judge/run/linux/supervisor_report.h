#pragma once

#include <cstddef>

namespace mohreh::judge {

// What the supervising program writes when all is over, byte for byte.
struct SupervisorReport {
    int startError = 0; // the errno of a program that could not be started
    bool guardsProcesses = false;
    int status = 0; // as wait() gives it
    double seconds = 0;
    std::size_t peakBytes = 0;
    long long bytesRead = 0;
};

} // namespace mohreh::judge
