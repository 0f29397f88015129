#include "core/in_parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace mohreh::core {

void inParallel(int threads, int count, const std::function<void(int, int)>& work) {
    threads = std::min(threads, count);
    if (threads <= 0)
        return;
    std::atomic<int> next = threads;
    std::vector<std::exception_ptr> failures(threads);
    const auto run = [&](int thread) {
        try {
            for (int index = thread; index < count; index = next++)
                work(thread, index);
        } catch (...) {
            failures[thread] = std::current_exception();
        }
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < threads; ++thread)
        helpers.emplace_back(run, thread);
    run(0);
    helpers.clear();
    for (const std::exception_ptr& failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}

} // namespace mohreh::core
