#pragma once

#include "othello/search/searcher.h"

#include <mutex>

namespace mohreh::engines {

// A searcher for the runs of one BackgroundTask, which overlap for a moment when one replaces
// another. The weights and the table cost nothing until the first run.
class LazySearcher {
public:
    template <class Work>
    auto use(const Work& work) {
        const std::scoped_lock lock(mutex_);
        if (!searcher_)
            searcher_.emplace(othello::Resources{.memoryBytes = std::size_t{64} << 20});
        return work(*searcher_);
    }

private:
    std::mutex mutex_;
    std::optional<othello::Searcher> searcher_;
};

} // namespace mohreh::engines
