#include "engines/othello/review_service.h"

#include "core/in_parallel.h"
#include "engines/othello/index/rows.h"
#include "othello/formats/obf.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"

namespace mohreh::engines {

using othello::GameReview;
using othello::Searcher;
using othello::Tree;

namespace {

std::string keyOf(const ReviewService::Play& play) {
    return writeObf(play.first) + othello::writeTranscript(play.second);
}

// One of so many that run side by side.
othello::Resources shareOf(int searchers) {
    constexpr std::size_t megabytes = 32;
    constexpr std::size_t leastMegabytes = 8;
    return {core::coreCount() / searchers, std::max(megabytes / searchers, leastMegabytes) << 20};
}

} // namespace

class ReviewService::Turn {
public:
    Turn(ReviewService& service, const std::stop_token& stop) : service_(service) {
        std::unique_lock lock(service.mutex_);
        service.queue_.push_back(this);
        if (!service.turnEnded_.wait(lock, stop,
                                     [this] { return service_.queue_.front() == this; })) {
            service.queue_.remove(this);
            throw core::Cancelled();
        }
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

    ~Turn() {
        const std::scoped_lock lock(service_.mutex_);
        service_.queue_.remove(this);
        service_.turnEnded_.notify_all();
    }

private:
    ReviewService& service_;
};

bool ReviewService::isAnotherWaiting() {
    const std::scoped_lock lock(mutex_);
    return queue_.size() > 1;
}

std::optional<GameReview> ReviewService::stored(const Play& play) const {
    std::string sgf;
    cache_->use([&](io::Database& database) {
        auto rows = database.query("SELECT review FROM reviews WHERE play = ?", keyOf(play));
        sgf = rows.next() ? unsealed(rows.bytes(0)) : std::string_view();
    });
    if (sgf.empty())
        return std::nullopt;
    const Tree tree = othello::treeOf({.sgf = sgf});
    const auto moves = reviewIn(tree, tree.mainEnd());
    return GameReview{play.first, play.second, {moves.begin(), moves.end()}};
}

GameReview ReviewService::search(Searcher& searcher, const Play& play, const std::stop_token& stop,
                                 const core::Progress& progress) const {
    GameReview review = reviewPlay(searcher, play.first, play.second, stop, progress);
    if (!review.isWhole())
        return review;
    Tree tree = othello::treeOf({play.first, play.second});
    storeReview(tree, review);
    cache_->use([&](io::Database& database) {
        database.run("REPLACE INTO reviews VALUES (?, ?)", keyOf(play), sealed(writeSgf(tree)));
    });
    return review;
}

GameReview ReviewService::review(const Play& play, const std::stop_token& stop,
                                 const core::Progress& progress) {
    const Turn turn(*this, stop);
    Searcher searcher(shareOf(1));
    return search(searcher, play, stop, progress);
}

// Games side by side, each on one core, take less time than one after another on all.
void ReviewService::reviewEach(int count, const std::function<std::optional<Play>(int)>& playOf,
                               const std::function<void(int, const GameReview&)>& take,
                               const std::stop_token& stop, const core::Progress& progress) {
    std::atomic<int> next = 0;
    const auto reviewOne = [&](int index, std::optional<Searcher>& searcher, int searchers) {
        progress(static_cast<double>(index) / count);
        const std::optional<Play> play = playOf(index);
        if (!play || play->second.empty())
            return;
        std::optional<GameReview> review = stored(*play);
        if (!review && !searcher)
            searcher.emplace(shareOf(searchers));
        if (!review)
            review = search(*searcher, *play, stop, {});
        if (review->isWhole())
            take(index, *review);
    };
    while (next < count && !stop.stop_requested()) {
        const Turn turn(*this, stop);
        const int searchers = std::min(core::coreCount(), count - next);
        core::inParallel(searchers, searchers, [&](int /*thread*/, int /*index*/) {
            std::optional<Searcher> searcher;
            for (int index = next++; index < count; index = next++) {
                reviewOne(index, searcher, searchers);
                if (stop.stop_requested() || isAnotherWaiting())
                    break;
            }
        });
    }
    if (stop.stop_requested())
        throw core::Cancelled();
}

} // namespace mohreh::engines
