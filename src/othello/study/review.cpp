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

MoveReview judgeMove(Searcher& searcher, const Game& game, Square move, const Limits& limits,
                     const std::stop_token& stop, const Book* book) {
    if (const auto known = book ? judgeByBook(*book, game, move, limits) : std::nullopt)
        return *known;
    const Analysis best = searcher.analyse(game.position(), limits, stop);
    MoveReview review{game.sideToMove(), move, move, best.value, 0, best.draft.exact()};
    review.empties = game.position().emptyCount();
    // Two selective searches may disagree about a move and its mirror image.
    if (keyAfter(game, best.moves.front().move) == keyAfter(game, move))
        return review;
    const Limits afterwards{std::max(0, limits.depth - 1), review.exact ? 64 : 0, limits.seconds};
    const Analysis reply = searcher.analyse(game.position().after(move), afterwards, stop);
    review.value = -reply.value;
    review.loss = std::max(0, best.value - review.value);
    if (review.loss > 0) {
        review.best = best.moves.front().move;
        review.betterLine = wholeLine(searcher, game.position(), best, limits, stop);
        review.refutation = wholeLine(searcher, game.position().after(move), reply, limits, stop);
    }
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

} // namespace mohreh::othello
