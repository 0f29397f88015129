#include "othello/play/book_moves.h"

#include "othello/play/levels.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mohreh::othello {
namespace {

struct Repertoire {
    int moves;       // of the game, after which the level leaves the book
    int allowance;   // it keeps the losses of both sides together under this many discs
    double wavering; // a line that loses this many discs is drawn e times less often
};

constexpr std::array<Repertoire, topLevel> repertoires{{{2, 24, 8},
                                                        {4, 20, 7},
                                                        {4, 16, 6},
                                                        {6, 12, 5},
                                                        {8, 10, 5},
                                                        {10, 8, 4},
                                                        {12, 6, 4},
                                                        {16, 5, 4},
                                                        {20, 4, 4},
                                                        {60, 3, 2}}};

// Up to this move, whole lines are drawn. Move by move, the few lines that spend the allowance at
// once would come up far more often than the many that keep some.
constexpr int drawnAhead = 8;

int movesBefore(const Position& position) {
    return 60 - position.emptyCount();
}

// For each of a position's moves in the book, the summed weight of the lines that start with it.
std::vector<double> weightsOf(const Book& book, const Position& position,
                              const Repertoire& repertoire, Value allowance) {
    std::vector<double> weights;
    const auto moves = book.movesOf(position);
    for (const MoveValue& move : moves) {
        const Value loss = moves.front().value - move.value;
        if (loss > 0 && loss >= allowance)
            break;
        const Position after = position.after(move.move);
        std::vector<double> onward;
        if (movesBefore(after) < std::min(drawnAhead, repertoire.moves))
            onward = weightsOf(book, after, repertoire, allowance - loss);
        weights.push_back(std::exp(-discsOf(loss) / repertoire.wavering) *
                          std::max(1.0, std::reduce(onward.begin(), onward.end())));
    }
    return weights;
}

// What is left of an allowance after the book's moves from one position to another. A position
// does not tell which order of moves it came by, so this takes the dearest that is within the
// allowance. None if there is no such order.
std::optional<Value> allowanceLeft(const Book& book, const Position& from, const Position& to,
                                   Value allowance) {
    if (from == to)
        return allowance;
    std::optional<Value> least;
    const auto moves = book.movesOf(from);
    for (const MoveValue& move : moves) {
        const Value loss = moves.front().value - move.value;
        if (loss >= allowance || (to.empties() & only(move.move)) != 0)
            continue;
        if (const auto left = allowanceLeft(book, from.after(move.move), to, allowance - loss))
            least = std::min(*left, least.value_or(*left));
    }
    return least;
}

} // namespace

std::optional<Square> drawBookMove(const Book& book, const Position& position, int level,
                                   std::mt19937_64& random) {
    const Repertoire& repertoire = repertoires.at(level - 1);
    const auto moves = book.movesOf(position);
    if (moves.empty() || movesBefore(position) >= repertoire.moves)
        return std::nullopt;
    // Where a line ends, the top level sees further than the book did.
    if (level == topLevel && moves.front().draft.depth <= book.depth())
        return std::nullopt;
    const Value allowance =
        allowanceLeft(book, Position(), position, repertoire.allowance * perDisc).value_or(0);
    const auto weights = weightsOf(book, position, repertoire, allowance);
    // Not std::discrete_distribution, with which a seed would give other games on other platforms.
    double drawn =
        static_cast<double>(random() >> 11) / 0x1p53 * std::reduce(weights.begin(), weights.end());
    std::size_t index = 0;
    for (; index + 1 < weights.size() && drawn >= weights[index]; ++index)
        drawn -= weights[index];
    return moves[index].move;
}

} // namespace mohreh::othello
