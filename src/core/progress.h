#pragma once

#include <chrono>
#include <functional>

namespace mohreh::core {

// Called on the job's own thread, with the part that is done: 0 to 1.
using Progress = std::function<void(double)>;

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

} // namespace mohreh::core
