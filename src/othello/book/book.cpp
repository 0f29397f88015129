#include "othello/book/book.h"

#include <algorithm>

namespace mohreh::embedded {
extern const std::string_view othelloBook;
} // namespace mohreh::embedded

namespace mohreh::othello {

std::vector<MoveValue> Book::movesOf(const Position& position) const {
    const auto entry = file_.find(canonicalOf(position));
    if (!entry)
        return {};
    const Position searched = canonicalOf(entry->position.after(entry->searchedMove));
    std::vector<MoveValue> moves;
    for (const Square move : each(position.moves())) {
        const Position after = canonicalOf(position.after(move));
        if (const auto next = file_.find(after)) {
            const int reach = std::min(depth() + 1 + next->lineLength, position.emptyCount());
            moves.push_back({move, -next->value, {reach, 0}});
        } else if (after == searched) {
            moves.push_back({move, entry->searchedValue, {depth(), 0}});
        }
    }
    std::ranges::stable_sort(moves, std::greater(), &MoveValue::value);
    return moves;
}

// A move of the book's line counts twice: each has had a search of the full depth, and so have its
// rivals, where a search prunes nearly all of them.
bool Book::isDeeper(const MoveValue& move, int searchDepth) const {
    return searchDepth != Draft::toTheEnd && 2 * move.draft.depth - depth() > searchDepth;
}

std::vector<Square> Book::lineAfter(const Position& position, Square move) const {
    std::vector line{move};
    for (Position now = position.after(move);; now = now.after(line.back())) {
        const auto moves = movesOf(now);
        if (moves.empty())
            return line;
        line.push_back(moves.front().move);
    }
}

Squares Book::deepen(Analysis& analysis, const Position& position) const {
    const auto isWanted = [this](const MoveValue& known, Draft searched) {
        return isDeeper(known, searched.depth);
    };
    return takeDeeperValues(analysis, movesOf(position), isWanted,
                            [&](Square best) { return lineAfter(position, best); });
}

Squares takeDeeperValues(Analysis& analysis, std::span<const MoveValue> moves,
                         const std::function<bool(const MoveValue&, Draft)>& isDeeper,
                         const std::function<std::vector<Square>(Square)>& lineFrom) {
    Squares deepened = 0;
    for (const MoveValue& known : moves) {
        const auto searched = std::ranges::find(analysis.moves, known.move, &MoveValue::move);
        const bool listed = searched != analysis.moves.end();
        if (!isDeeper(known, listed ? searched->draft : analysis.draft))
            continue;
        if (listed)
            *searched = known;
        else
            analysis.moves.push_back(known);
        deepened |= only(known.move);
    }
    if (deepened == 0)
        return 0;
    std::ranges::stable_sort(analysis.moves, std::greater(), &MoveValue::value);
    const MoveValue& best = analysis.moves.front();
    analysis.value = best.value;
    if ((deepened & only(best.move)) != 0 || analysis.line.empty() ||
        analysis.line.front() != best.move)
        analysis.line = lineFrom(best.move);
    return deepened;
}

const Book& shippedBook() {
    static const Book book(embedded::othelloBook);
    return book;
}

} // namespace mohreh::othello
