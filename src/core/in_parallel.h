#pragma once

#include <functional>

namespace mohreh::core {

// The one way to share work among threads. It calls `work` with the number of a thread and each
// index below `count`, the lowest first. Each thread starts with its own number, and thread 0 is
// the caller. Once all have ended, it throws whatever the lowest of them has thrown.
void inParallel(int threads, int count, const std::function<void(int, int)>& work);

} // namespace mohreh::core
