#include "wall/proof/prover.h"

#include <thread>

namespace mohreh::wall {
namespace {

// Deep enough for thousands of tasks, and shallow enough for the table to number them.
int taskDepthFor(const Wall& wall) {
    const std::size_t components = wall.components().size();
    return components <= 50 ? 3 : components <= 350 ? 2 : 1;
}

bool isSmall(const Wall& wall) {
    return wall.width() <= 8 && wall.height() <= 8 && wall.colourCounts().size() <= 7;
}

std::unique_ptr<Walker> walkerFor(SearchContext& context, std::size_t memoryBytes) {
    if (!isSmall(context.wall()))
        return gridWalker(context, memoryBytes / 8 / context.limits().threads);
#if MOHREH_HAS_X86_PATHS
    if (context.limits().instructions >= core::InstructionSet::Avx2)
        return smallWalkerAvx2(context);
#endif
    return smallWalker(context);
}

} // namespace

Prover::Prover(SearchContext& context, std::size_t memoryBytes)
    : context_(context), memoryBytes_(memoryBytes), taskDepth_(taskDepthFor(context.wall())),
      step_(1 + static_cast<double>(context.bound()) / context.wall().brickCount()) {
    const Wall& wall = context.wall();
    if (context.rules() == Rules::Olympiad && isSmall(wall) && wall.colourCounts().size() > 1)
        colours_.emplace(wall);
}

Pass* Prover::join(std::size_t keyWords) {
    const std::scoped_lock lock(mutex_);
    if (!pass_) {
        // A pass that would end just short of the best line goes all the way.
        const Score gap = context_.bound() - context_.bestScore();
        const Score drop = static_cast<double>(gap) < 1.9 * step_ ? gap : static_cast<Score>(step_);
        const std::size_t fitting = memoryBytes_ * 3 / 4 / ((keyWords + 1) * sizeof(std::uint64_t));
        const std::size_t entries = std::min(
            {fitting, std::size_t{1} << 31, std::size_t{1024} + 12 * mostVisits_ + mostNodes_ / 4});
        pass_.emplace(context_.bound() - drop, taskDepth_, entries, keyWords);
        // A larger list would take too long to grow, between two looks at a stop.
        const std::size_t planBytes =
            std::min<std::size_t>(memoryBytes_ / 4 / context_.limits().threads, 96 << 20);
        if (colours_)
            pass_->plans.emplace(*colours_, pass_->floor, planBytes);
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
    mostVisits_ = std::max(mostVisits_, pass_->visits.load());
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
    // Passes are cheap until the first plans appear, so their cost gives no warning of a long step.
    if (colours_)
        step_ = std::min(step_, 1 + static_cast<double>(colours_->cubes) / 40);
    lastNodes_ = pass_->abandoned ? 0 : nodes;
    pass_.reset();
}

Prover::Worker::Worker(Prover& prover)
    : prover_(prover), walker_(walkerFor(prover.context_, prover.memoryBytes_)) {}

// Joins a pass and does a share of listing its plans. True once the walk can begin.
bool Prover::Worker::prepare(std::int64_t& nodes) {
    if (pass_ == nullptr)
        pass_ = prover_.join(walker_->keyWords());
    if (pass_ != nullptr && (!pass_->plans || pass_->plans->isReady())) {
        walker_->enter(*pass_);
        return true;
    }
    const auto spend = [&](std::uint64_t count) {
        nodes -= static_cast<std::int64_t>(count);
        prover_.context_.countNodes(count);
        return pass_->spend(count) && !prover_.context_.finished();
    };
    if (pass_ == nullptr || !pass_->plans->listSome(spend)) { // others are on the last tasks
        std::this_thread::sleep_for(std::chrono::microseconds(100));
        nodes -= 4096;
    }
    return false;
}

void Prover::Worker::work(std::int64_t nodes) {
    while (nodes > 0 && !prover_.gaveUp_ && !prover_.context_.finished()) {
        walking_ = walking_ || prepare(nodes);
        if (!walking_)
            continue;
        const Walker::State state = walker_->walk(nodes);
        if (state == Walker::State::OutOfMemory)
            prover_.gaveUp_ = true;
        if (state == Walker::State::Done) {
            walking_ = false;
            pass_ = nullptr;
            prover_.leave();
        }
    }
}

} // namespace mohreh::wall
