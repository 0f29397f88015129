#pragma once

#include "othello/search/worker.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace mohreh::othello {

// Puts several threads on one task. They all search it from the top, keep out of each other's
// subtrees, and share results through the table. The answer is always the caller's own.
class Team {
public:
    Team(SharedState& shared, int threads, core::InstructionSet instructions);

    // A thread's part, which must end soon after the function that it is given says so.
    using Work = std::function<std::optional<Choice>(Worker&, const std::function<bool()>&)>;

    std::optional<Choice> run(const Work& work, const std::function<bool()>& interrupted);
    std::optional<Choice> search(const Task& task, const std::function<bool()>& interrupted);
    // Of all threads, over all tasks.
    std::uint64_t nodes() const { return own_->nodes() + helpersNodes_; }
    // Waits until no helper is in the table. That takes well under a millisecond.
    void rest();

private:
    void help(const std::stop_token& dismissed, Worker& worker);

    std::unique_ptr<Worker> own_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    Work work_;
    std::atomic<std::uint64_t> turn_ = 0; // odd while the work is open
    int busy_ = 0;
    std::atomic<std::uint64_t> helpersNodes_ = 0;
    std::vector<std::jthread> helpers_;
};

} // namespace mohreh::othello
