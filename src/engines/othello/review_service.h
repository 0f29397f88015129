#pragma once

#include "engines/othello/index/schema.h"
#include "engines/othello/review_queue.h"
#include "othello/study/stored_review.h"

namespace mohreh::engines {

// Makes every review in the window, and keeps the whole ones by their moves. Jobs' threads call it,
// and take their turns in one queue, so that reviews have the cores and the memory of one search
// between them, and none while no one asks.
class ReviewService {
public:
    using Play = std::pair<othello::Setup, othello::Moves>;
    using Show = std::function<void(const othello::GameReview&)>;

    explicit ReviewService(CachePtr cache) : cache_(std::move(cache)) {}

    std::optional<othello::GameReview> stored(const Play& play) const;
    // Brings what is known, and what is stored, to the stage, with all cores. `show` gets it now
    // and then on the way. If it is stopped, it gives what it has.
    othello::GameReview review(const othello::GameReview& known, int stage,
                               const std::stop_token& stop, const core::Progress& progress,
                               const Show& show = {});
    // The same for each index below `count`. `take` gets those that were short of the stage, on any
    // thread. Throws core::Cancelled.
    void reviewEach(int count, const std::function<othello::GameReview(int)>& knownOf, int stage,
                    const std::function<void(int, const othello::GameReview&)>& take,
                    const std::stop_token& stop, const core::Progress& progress);

private:
    othello::GameReview withStored(const othello::GameReview& known) const;
    void keep(const othello::GameReview& review) const;

    const CachePtr cache_;
    ReviewQueue queue_;
};

using ReviewServicePtr = std::shared_ptr<ReviewService>;

} // namespace mohreh::engines
