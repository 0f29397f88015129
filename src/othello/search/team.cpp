#include "othello/search/team.h"

namespace mohreh::othello {

Team::Team(SharedState& shared, int threads, core::InstructionSet instructions)
    : own_(makeWorker(shared, instructions)) {
    shared.teamed = threads > 1;
    for (int helper = 1; helper < threads; ++helper) {
        helpers_.emplace_back([this, worker = makeWorker(shared, instructions)](
                                  const std::stop_token& dismissed) { help(dismissed, *worker); });
    }
}

std::optional<Choice> Team::search(const Task& task, const std::function<bool()>& interrupted) {
    const bool worthWaking = task.draft.depth == Draft::toTheEnd ? task.position.emptyCount() >= 15
                                                                 : task.draft.depth >= 8;
    if (helpers_.empty() || !worthWaking)
        return own_->search(task, interrupted);
    return run([task](Worker& worker, const auto& stop) { return worker.search(task, stop); },
               interrupted);
}

std::optional<Choice> Team::run(const Work& work, const std::function<bool()>& interrupted) {
    {
        const std::scoped_lock lock(mutex_);
        work_ = work;
        ++turn_;
    }
    changed_.notify_all();
    const auto choice = work(*own_, interrupted);
    const std::scoped_lock lock(mutex_);
    ++turn_;
    return choice;
}

void Team::rest() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return busy_ == 0; });
}

void Team::help(const std::stop_token& dismissed, Worker& worker) {
    std::unique_lock lock(mutex_);
    std::uint64_t turn = 0;
    while (changed_.wait(lock, dismissed, [&] { return turn_ % 2 == 1 && turn_ != turn; })) {
        turn = turn_;
        const Work work = work_;
        ++busy_;
        lock.unlock();
        const std::uint64_t before = worker.nodes();
        work(worker, [&] { return turn_.load(std::memory_order_relaxed) != turn; });
        helpersNodes_ += worker.nodes() - before;
        lock.lock();
        --busy_;
        changed_.notify_all();
    }
}

} // namespace mohreh::othello
