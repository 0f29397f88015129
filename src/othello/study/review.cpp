#include "othello/study/review.h"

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
    const Value loss = moves.front().value - played->value;
    const Square best = loss > 0 ? moves.front().move : move;
    return MoveReview{game.sideToMove(), move, best, played->value, loss, false, true};
}

} // namespace

MoveReview judgeMove(Searcher& searcher, const Game& game, Square move, const Limits& limits,
                     const std::stop_token& stop, const Book* book) {
    if (const auto known = book ? judgeByBook(*book, game, move, limits) : std::nullopt)
        return *known;
    const Analysis best = searcher.analyse(game.position(), limits, stop);
    MoveReview review{game.sideToMove(), move, move, best.value, 0, best.draft.exact()};
    // Two selective searches may disagree about a move and its mirror image.
    const auto keyAfter = [&](Square square) {
        return keyOf(Game(game.setup(), std::array{square}));
    };
    if (keyAfter(best.moves.front().move) == keyAfter(move))
        return review;
    const Limits afterwards{std::max(0, limits.depth - 1), review.exact ? 64 : 0, limits.seconds};
    review.value = -searcher.analyse(game.position().after(move), afterwards, stop).value;
    review.loss = std::max(0, best.value - review.value);
    review.best = review.loss > 0 ? best.moves.front().move : move;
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
