#pragma once

#include "engines/othello/index/schema.h"
#include "othello/study/stored_review.h"

#include <condition_variable>
#include <list>

namespace mohreh::engines {

// Makes every review in the window, and keeps the whole ones by their moves. Jobs' threads call it,
// and take their turns in one queue, so that reviews have the cores and the memory of one search
// between them, and none while no one asks.
class ReviewService {
public:
    using Play = std::pair<othello::Setup, othello::Moves>;

    explicit ReviewService(CachePtr cache) : cache_(std::move(cache)) {}

    std::optional<othello::GameReview> stored(const Play& play) const;
    // A new one, with all cores. If it is stopped it gives the last moves only, or, before its turn
    // has come, throws core::Cancelled.
    othello::GameReview review(const Play& play, const std::stop_token& stop,
                               const core::Progress& progress);
    // For each index below `count` that has a play, gives `take` its stored or new review, on any
    // thread. Between two games, it lets others have their turn. Throws core::Cancelled.
    void reviewEach(int count, const std::function<std::optional<Play>(int)>& playOf,
                    const std::function<void(int, const othello::GameReview&)>& take,
                    const std::stop_token& stop, const core::Progress& progress);

private:
    class Turn;

    othello::GameReview search(othello::Searcher& searcher, const Play& play,
                               const std::stop_token& stop, const core::Progress& progress) const;
    bool isAnotherWaiting();

    const CachePtr cache_;
    std::mutex mutex_;
    std::condition_variable_any turnEnded_;
    std::list<const Turn*> queue_; // the first has its turn
};

using ReviewServicePtr = std::shared_ptr<ReviewService>;

} // namespace mohreh::engines
