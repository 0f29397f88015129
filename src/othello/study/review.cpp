#include "othello/study/review.h"

#include "othello/study/best_line.h"
#include "othello/study/canonical.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

std::optional<MoveReview> judgeByBook(const Book& book, const Game& game, Square move,
                                      const Limits& limits) {
    const auto moves = book.movesOf(game.position());
    const auto played = std::ranges::find(moves, move, &MoveValue::move);
    if (played == moves.end() || game.position().emptyCount() <= limits.exactFrom ||
        !book.isDeeper(*played, limits.depth) || !book.isDeeper(moves.front(), limits.depth))
        return std::nullopt;
    const Position& position = game.position();
    const Value loss = moves.front().value - played->value;
    MoveReview review{game.sideToMove(),    move, move, played->value, loss, false, true,
                      position.emptyCount()};
    if (loss > 0) {
        review.best = moves.front().move;
        review.betterLine = book.lineAfter(position, review.best);
        review.refutation = book.lineAfter(position, move);
        review.refutation.erase(review.refutation.begin());
    }
    return review;
}

} // namespace

bool MoveReview::hasReached(int wanted) const {
    return exact || stage >= wanted ||
           (wanted == settledStage && empties > Reach::of(wanted).toTheEndFrom &&
            loss < inaccuracy);
}

bool GameReview::hasReached(int stage) const {
    return isWhole() && std::ranges::all_of(
                            moves, [&](const MoveReview& move) { return move.hasReached(stage); });
}

MoveReview judgeMove(Searcher& searcher, const Game& game, Square move, const Limits& limits,
                     const std::stop_token& stop, const Book* book) {
    if (const auto known = book ? judgeByBook(*book, game, move, limits) : std::nullopt)
        return *known;
    const Position& position = game.position();
    const Analysis best = searcher.analyse(position, limits, stop);
    MoveReview review{game.sideToMove(), move, move, best.value, 0, best.draft.exact()};
    review.empties = position.emptyCount();
    // Two selective searches may disagree about a move and its mirror image.
    if (keyAfter(game, best.moves.front().move) == keyAfter(game, move))
        return review;
    Limits alone = limits;
    alone.among = only(move);
    if (limits.seconds) { // in which one move would get further than all did
        alone.depth = alone.exactFrom = std::min(best.draft.depth, review.empties);
        alone.certainty = best.draft.certainty;
    }
    const Analysis played = searcher.analyse(position, alone, stop);
    review.value = played.moves.front().value;
    review.exact = review.exact && played.draft.exact();
    review.loss = std::max(0, best.value - review.value);
    if (review.loss > 0) {
        review.best = best.moves.front().move;
        review.betterLine = wholeLine(searcher, position, best, limits, stop);
        review.refutation = wholeLine(searcher, position, played, limits, stop);
        review.refutation.erase(review.refutation.begin());
    }
    return review;
}

MoveReview judgeAtStage(Searcher& searcher, const Game& game, Square move, int stage,
                        const std::stop_token& stop, const Book* book) {
    const Reach reach = Reach::of(stage);
    const int empties = game.position().emptyCount();
    Limits limits{reach.depth, reach.toTheEndFrom};
    const bool isSelective = empties > reach.exactFrom && empties <= reach.toTheEndFrom;
    if (isSelective)
        limits.certainty = 0;
    MoveReview review = judgeMove(searcher, game, move, limits, stop, book);
    // The smaller a loss, the surer a search it takes to confirm it.
    constexpr std::array<Value, Draft::certain> doubtedBelow{2 * bestValue + 1, 8 * perDisc, 0};
    while (isSelective && review.loss > 0 && review.loss < doubtedBelow.at(limits.certainty)) {
        ++limits.certainty;
        review = judgeMove(searcher, game, move, limits, stop, book);
    }
    review.stage = stage;
    return review;
}

std::vector<MoveReview> reviewGame(Searcher& searcher, const Setup& start,
                                   std::span<const Square> moves, const Limits& limits,
                                   const std::stop_token& stop, const core::Progress& progress,
                                   const Book* book) {
    std::vector<MoveReview> reviews;
    for (std::size_t index = moves.size(); index-- > 0;) {
        const MoveReview review =
            judgeMove(searcher, Game(start, moves.first(index)), moves[index], limits, stop, book);
        if (stop.stop_requested())
            break;
        reviews.insert(reviews.begin(), review);
        if (progress)
            progress(static_cast<double>(reviews.size()) / static_cast<double>(moves.size()));
    }
    return reviews;
}

void bringToStage(Searcher& searcher, GameReview& review, int stage, const std::stop_token& stop,
                  const core::Progress& progress, const Book* book) {
    if (!review.isWhole()) {
        const auto missing =
            std::span(review.played).first(review.played.size() - review.moves.size());
        const auto quick = reviewGame(searcher, review.start, missing, quickLimits, stop,
                                      stage == quickStage ? progress : core::Progress(), book);
        review.moves.insert(review.moves.begin(), quick.begin(), quick.end());
    }
    const auto isDue = [stage](const MoveReview& move) { return !move.hasReached(stage); };
    const auto due = static_cast<double>(std::ranges::count_if(review.moves, isDue));
    int done = 0;
    for (std::size_t index = review.moves.size(); index-- > 0 && !stop.stop_requested();) {
        if (!isDue(review.moves[index]))
            continue;
        const Game game(review.start, std::span(review.played).first(index));
        MoveReview deeper = judgeAtStage(searcher, game, review.played[index], stage, stop, book);
        if (stop.stop_requested())
            return;
        review.moves[index] = std::move(deeper);
        if (progress)
            progress(++done / due);
    }
}

} // namespace mohreh::othello
