#include "wall/proof/prover.h"

#include <thread>

namespace mohreh::wall {
namespace {

// Deep enough for thousands of tasks, and shallow enough for the table to number them.
int taskDepthFor(const Wall& wall) {
    const std::size_t components = wall.components().size();
    return components <= 50 ? 3 : components <= 350 ? 2 : 1;
}

std::unique_ptr<Walker> walkerFor(SearchContext& context, std::size_t memoryBytes) {
    const Wall& wall = context.wall();
    if (wall.width() > 8 || wall.height() > 8 || wall.colourCounts().size() > 7)
        return gridWalker(context, memoryBytes / 8 / context.limits().threads);
#if MOHREH_HAS_X86_PATHS
    if (context.limits().instructions == core::InstructionSet::Avx2)
        return smallWalkerAvx2(context);
#endif
    return smallWalker(context);
}

} // namespace

Prover::Prover(SearchContext& context, std::size_t memoryBytes)
    : context_(context), memoryBytes_(memoryBytes), taskDepth_(taskDepthFor(context.wall())),
      pairs_(context.wall(), context.rules()),
      step_(1 + static_cast<double>(context.bound()) / context.wall().brickCount()) {}

Pass* Prover::join(std::size_t keyWords) {
    const std::scoped_lock lock(mutex_);
    if (!pass_) {
        // A pass that would end just short of the best line goes all the way.
        const Score gap = context_.bound() - context_.bestScore();
        const Score drop = static_cast<double>(gap) < 1.9 * step_ ? gap : static_cast<Score>(step_);
        const std::size_t fitting = memoryBytes_ * 3 / 4 / ((keyWords + 1) * sizeof(std::uint64_t));
        const std::size_t entries =
            std::min({fitting, std::size_t{1} << 31, std::size_t{1024} + 3 * mostNodes_});
        pairs_.extend(2000 + mostNodes_ / 6, memoryBytes_ / 8, context_);
        pass_.emplace(context_.bound() - drop, taskDepth_, pairs_, entries, keyWords);
        pass_->mostNodes = 200'000 + 40 * mostNodes_;
        tasksLeft_ = true;
    }
    if (!tasksLeft_)
        return nullptr;
    ++walkers_;
    return &*pass_;
}

void Prover::leave() {
    const std::scoped_lock lock(mutex_);
    tasksLeft_ = false;
    if (--walkers_ > 0)
        return;
    const std::uint64_t nodes = pass_->nodes;
    mostNodes_ = std::max(mostNodes_, nodes);
    if (pass_->abandoned) {
        step_ = 1 + std::min(step_, static_cast<double>(context_.bound() - pass_->floor)) / 2;
    } else {
        context_.tightenBound(pass_->floor);
        // Aim for passes that grow about eightfold, so that the earlier ones cost little.
        if (nodes < 4 * lastNodes_)
            step_ *= 1.3;
        else if (lastNodes_ > 100'000 && nodes > 14 * lastNodes_)
            step_ = 1 + step_ * 0.8;
    }
    lastNodes_ = pass_->abandoned ? 0 : nodes;
    pass_.reset();
}

Prover::Worker::Worker(Prover& prover)
    : prover_(prover), walker_(walkerFor(prover.context_, prover.memoryBytes_)) {}

void Prover::Worker::work(std::int64_t nodes) {
    while (nodes > 0 && !prover_.gaveUp_ && !prover_.context_.finished()) {
        if (!inPass_) {
            Pass* pass = prover_.join(walker_->keyWords());
            if (pass == nullptr) { // others are on the last tasks
                std::this_thread::sleep_for(std::chrono::microseconds(100));
                nodes -= 4096;
                continue;
            }
            walker_->enter(*pass);
            inPass_ = true;
        }
        const Walker::State state = walker_->walk(nodes);
        if (state == Walker::State::OutOfMemory)
            prover_.gaveUp_ = true;
        if (state == Walker::State::Done) {
            inPass_ = false;
            prover_.leave();
        }
    }
}

} // namespace mohreh::wall
