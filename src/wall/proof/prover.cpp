#include "wall/proof/prover.h"

#include <thread>

namespace mohreh::wall {
namespace {

// Deep enough for thousands of tasks, and shallow enough for the table to number them.
int taskDepthFor(const Wall& wall) {
    const std::size_t components = wall.components().size();
    return components <= 50 ? 3 : components <= 350 ? 2 : 1;
}

std::optional<RankedColours> coloursForPlans(const SearchContext& context) {
    if (context.rules() != Rules::Olympiad || !RankedColours::suits(context.wall()))
        return std::nullopt;
    return RankedColours(context.wall());
}

std::unique_ptr<Walker> walkerFor(SearchContext& context, std::size_t memoryBytes) {
    auto onBits = bitWalker;
#if MOHREH_HAS_X86_PATHS
    if (context.limits().instructions >= core::InstructionSet::Avx2)
        onBits = bitWalkerAvx2;
#endif
    if (auto walker = onBits(context))
        return walker;
    return gridWalker(context, memoryBytes / 8 / context.limits().threads);
}

} // namespace

Prover::Prover(SearchContext& context, std::size_t memoryBytes)
    : context_(context), memoryBytes_(memoryBytes), taskDepth_(taskDepthFor(context.wall())),
      mostScore_(context.bound()), colours_(coloursForPlans(context)),
      // Passes are cheap until the first plans appear, so their cost gives no warning of a long
      // step.
      schedule_(mostScore_, context.wall().brickCount(),
                1 + static_cast<double>(mostScore_) / (colours_ ? 40 : 1)) {}

Prover::Outlook Prover::outlook() const {
    const std::scoped_lock lock(mutex_);
    return {schedule_.nodesSpent(), schedule_.doublingsToReach(context_.bestScore()), gaveUp_};
}

Pass* Prover::join(std::size_t keyWords) {
    const std::scoped_lock lock(mutex_);
    if (!pass_) {
        if (!table_)
            table_.emplace(colours_ ? memoryBytes_ * 3 / 4 : memoryBytes_ * 7 / 8, keyWords);
        table_->startPass(mostScore_);
        pass_.emplace(schedule_.nextFloor(context_.bound(), context_.bestScore()), taskDepth_,
                      *table_);
        // A search that ends before that is faster without plans.
        if (colours_ && schedule_.nodesSpent() > 20'000)
            pass_->plans.emplace(*colours_, pass_->floor, memoryBytes_ / 4,
                                 context_.limits().threads);
        pass_->mostNodes = schedule_.nodesWorthSpending();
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
    if (pass_->abandoned) {
        schedule_.abandon(context_.bound() - pass_->floor, pass_->nodes);
    } else {
        context_.tightenBound(pass_->floor);
        schedule_.finish(pass_->floor, pass_->nodes);
    }
    pass_.reset();
}

Prover::Worker::Worker(Prover& prover)
    : prover_(prover), walker_(walkerFor(prover.context_, prover.memoryBytes_)) {}

// Joins a pass and does a share of listing its plans. True once the walk can begin.
bool Prover::Worker::prepare(std::int64_t& nodes) {
    if (pass_ == nullptr)
        pass_ = prover_.join(walker_->keyWords());
    if (pass_ != nullptr && (!pass_->plans || pass_->plans->isReady())) {
        // Among plans, a higher floor would cost nearly as much.
        if (pass_->plans && pass_->plans->isWhole())
            pass_->mostNodes = UINT64_MAX;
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
