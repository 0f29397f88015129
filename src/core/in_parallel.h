#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace mohreh::core {

// Calls `work` with the number of a thread and each index below `count`, the lowest first.
inline void inParallel(int threads, int count, const std::function<void(int, int)>& work) {
    std::atomic<int> next = 0;
    std::vector<std::future<void>> running(threads);
    for (int thread = 0; thread < threads; ++thread) {
        running[thread] = std::async(std::launch::async, [&, thread] {
            for (int index = next++; index < count; index = next++)
                work(thread, index);
        });
    }
    for (auto& thread : running)
        thread.get();
}

} // namespace mohreh::core
