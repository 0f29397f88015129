#pragma once

#include "wall/proof/pass.h"
#include "wall/proof/pass_schedule.h"

namespace mohreh::wall {

// Lowers the bound in passes. Each shows that nothing beats its floor, or finds what does, and the
// floors fall until one meets the best line.
class Prover {
public:
    Prover(SearchContext& context, std::size_t memoryBytes);

    struct Outlook {
        std::uint64_t nodesSpent;
        std::optional<double> doublingsToProof; // of those nodes, at the bound's recent pace
        bool gaveUp;
    };
    Outlook outlook() const;

    // One thread's share of the work.
    class Worker {
    public:
        explicit Worker(Prover& prover);
        void work(std::int64_t nodes);

    private:
        bool prepare(std::int64_t& nodes);

        Prover& prover_;
        std::unique_ptr<Walker> walker_;
        Pass* pass_ = nullptr;
        bool walking_ = false;
    };

private:
    Pass* join(std::size_t keyWords);
    void leave();

    SearchContext& context_;
    std::size_t memoryBytes_;
    int taskDepth_;
    Score mostScore_;
    std::optional<RankedColours> colours_; // if passes have plans
    std::atomic<bool> gaveUp_ = false;

    mutable std::mutex mutex_;
    std::optional<VisitTable> table_;
    std::optional<Pass> pass_;
    int walkers_ = 0;
    bool tasksLeft_ = false;
    PassSchedule schedule_;
};

} // namespace mohreh::wall
