#pragma once

#include "wall/proof/pass.h"

namespace mohreh::wall {

// Lowers the bound in passes. Each shows that nothing beats its floor, or finds what does, and the
// floors fall until one meets the best line.
class Prover {
public:
    Prover(SearchContext& context, std::size_t memoryBytes);

    // One thread's share of the work.
    class Worker {
    public:
        explicit Worker(Prover& prover);
        void work(std::int64_t nodes);

    private:
        Prover& prover_;
        std::unique_ptr<Walker> walker_;
        bool inPass_ = false;
    };

private:
    Pass* join(std::size_t keyWords);
    void leave();

    SearchContext& context_;
    std::size_t memoryBytes_;
    int taskDepth_;
    std::atomic<bool> gaveUp_ = false;

    std::mutex mutex_;
    ColourPairs pairs_;
    std::optional<Pass> pass_;
    int walkers_ = 0;
    bool tasksLeft_ = false;
    double step_;
    std::uint64_t lastNodes_ = 0;
    std::uint64_t mostNodes_ = 0; // of any pass; it sets the size of the next one's tables
};

} // namespace mohreh::wall
