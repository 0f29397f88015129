#include "engines/othello/review_service.h"

#include "core/in_parallel.h"
#include "engines/othello/index/rows.h"
#include "othello/formats/obf.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"
#include "othello/study/collection.h"

namespace mohreh::engines {

using othello::GameReview;
using othello::Searcher;
using othello::Tree;

namespace {

std::string keyOf(const ReviewService::Play& play) {
    return writeObf(play.first) + othello::writeTranscript(play.second);
}

Tree treeWith(const GameReview& review) {
    Tree tree = othello::treeOf({review.start, review.played});
    storeReview(tree, review);
    return tree;
}

// One of so many that run side by side.
othello::Resources shareOf(int searchers) {
    constexpr std::size_t megabytes = 32;
    constexpr std::size_t leastMegabytes = 8;
    return {core::coreCount() / searchers, std::max(megabytes / searchers, leastMegabytes) << 20};
}

// One game goes before a list, a short list before a long one, and all before a review that has no
// end.
int rankOf(int stage, int games) {
    if (stage > othello::settledStage)
        return std::numeric_limits<int>::max();
    return games == 1 ? stage : 2 + stage * othello::Collection::mostGames + games;
}

} // namespace

std::optional<GameReview> ReviewService::stored(const Play& play) const {
    std::string sgf;
    cache_->use([&](io::Database& database) {
        auto rows = database.query("SELECT review FROM reviews WHERE play = ?", keyOf(play));
        sgf = rows.next() ? unsealed(rows.bytes(0)) : std::string_view();
    });
    if (sgf.empty())
        return std::nullopt;
    const Tree tree = othello::treeOf({.sgf = sgf});
    return storedReview(tree, tree.mainEnd());
}

GameReview ReviewService::withStored(const GameReview& known) const {
    const auto kept = stored({known.start, known.played});
    if (!kept)
        return known;
    Tree tree = treeWith(*kept);
    storeReview(tree, known);
    return storedReview(tree, tree.mainEnd());
}

void ReviewService::keep(const GameReview& review) const {
    if (!review.isWhole())
        return;
    const std::string row = sealed(writeSgf(treeWith(review)));
    cache_->use([&](io::Database& database) {
        database.run("REPLACE INTO reviews VALUES (?, ?)", keyOf({review.start, review.played}),
                     row);
    });
}

GameReview ReviewService::review(const GameReview& known, int stage, const std::stop_token& stop,
                                 const core::Progress& progress, const Show& show) {
    constexpr double secondsBetweenShows = 1;
    GameReview review = withStored(known);
    core::Stopwatch sinceShown;
    const auto report = [&](double done) {
        progress(done);
        if (show && sinceShown.seconds() > secondsBetweenShows) {
            show(review);
            sinceShown = {};
        }
    };
    while (!review.hasReached(stage) && !stop.stop_requested()) {
        queue_.inTurn(rankOf(stage, 1), stop, [&](const std::stop_token& turn) {
            review = withStored(review); // which the last turn may have made
            Searcher searcher(shareOf(1));
            bringToStage(searcher, review, stage, turn, report);
            keep(review);
        });
    }
    return review;
}

// Games side by side, each on one core, take less time than one after another on all.
void ReviewService::reviewEach(int count, const std::function<GameReview(int)>& knownOf, int stage,
                               const std::function<void(int, const GameReview&)>& take,
                               const std::stop_token& stop, const core::Progress& progress) {
    std::vector<char> isDone(count);
    std::atomic<int> done = 0;
    const auto work = [&](const std::stop_token& turn) {
        const int sideBySide = std::min(core::coreCount(), count - done);
        std::vector<std::optional<Searcher>> searchers(sideBySide);
        core::inParallel(sideBySide, count, [&](int thread, int index) {
            if (isDone[index] != 0 || turn.stop_requested())
                return;
            if (const GameReview known = knownOf(index); !known.hasReached(stage)) {
                GameReview review = withStored(known);
                if (!review.hasReached(stage)) {
                    auto& searcher = searchers[thread];
                    bringToStage(searcher ? *searcher : searcher.emplace(shareOf(sideBySide)),
                                 review, stage, turn);
                    keep(review);
                }
                if (!review.hasReached(stage))
                    return;
                take(index, review);
            }
            isDone[index] = 1;
            progress(static_cast<double>(++done) / count);
        });
    };
    while (done < count && !stop.stop_requested())
        queue_.inTurn(rankOf(stage, count), stop, work);
    if (stop.stop_requested())
        throw core::Cancelled();
}

} // namespace mohreh::engines
