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
      step_(1 + static_cast<double>(context.bound()) / context.wall().brickCount()) {}

Pass* Prover::join(std::size_t keyWords) {
    const std::scoped_lock lock(mutex_);
    if (!pass_) {
        // A pass that would end just short of the best line goes all the way.
        const Score gap = context_.bound() - context_.bestScore();
        const Score drop = static_cast<double>(gap) < 1.6 * step_ ? gap : static_cast<Score>(step_);
        const std::size_t fitting = memoryBytes_ * 3 / 4 / ((keyWords + 1) * sizeof(std::uint64_t));
        const std::size_t entries =
            std::min({fitting, std::size_t{1} << 31, std::size_t{1024} + 4 * lastNodes_});
        pass_.reset(new Pass{context_.bound() - drop, taskDepth_, VisitTable(entries, keyWords)});
        tasksLeft_ = true;
    }
    if (!tasksLeft_)
        return nullptr;
    ++walkers_;
    return pass_.get();
}

void Prover::leave() {
    const std::scoped_lock lock(mutex_);
    tasksLeft_ = false;
    if (--walkers_ > 0)
        return;
    context_.tightenBound(pass_->floor);
    // Aim for passes that grow about eightfold, so that the earlier ones cost little.
    const std::uint64_t nodes = pass_->nodes;
    if (nodes < 5 * lastNodes_)
        step_ *= nodes < 2 * lastNodes_ ? 1.7 : 1.3;
    else if (lastNodes_ > 1000 && nodes > 14 * lastNodes_)
        step_ = 1 + step_ * 0.75;
    lastNodes_ = nodes;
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
