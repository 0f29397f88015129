#include "othello/practice/repertoire.h"

#include "othello/formats/sgf.h"
#include "othello/study/canonical.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace mohreh::othello {
namespace {

// From 0 to 2: up to 1 by the book, and the move's share of the games.
double likelihoodOf(const Game& game, Square move, std::span<const ExplorerRow> known) {
    Value best = -bestValue;
    double games = 0;
    for (const ExplorerRow& row : known) {
        best = std::max(best, row.bookValue.value_or(best));
        games += row.games;
    }
    for (const ExplorerRow& row : known) {
        if (keyAfter(game, row.move) == keyAfter(game, move)) {
            const double byBook = row.bookValue ? std::exp(discsOf(*row.bookValue - best) / 2) : 0;
            return byBook + row.games / std::max(1.0, games);
        }
    }
    return 0;
}

// The one that leaves the usual start as it is, and turns this first move into F5.
int symmetryToF5(Square first) {
    constexpr Square f5 = 37;
    int symmetry = 0;
    while (Position().turned(symmetry) != Position() || turned(first, symmetry) != f5)
        ++symmetry;
    return symmetry;
}

} // namespace

Repertoire::Repertoire(const Tree& tree) {
    for (const Tree::Id id : tree.nodes()) {
        keys_.insert(keyOf(tree[id].game));
        if (id != Tree::root && tree[id].children.empty())
            ++lineCount_;
    }
}

Squares Repertoire::movesAt(const Game& game) const {
    Squares moves = 0;
    for (const Square move : each(game.position().moves())) {
        if (keys_.contains(keyAfter(game, move)))
            moves |= only(move);
    }
    return moves;
}

void addToRepertoire(Tree& repertoire, const Tree& game, Tree::Id end) {
    std::vector<Tree::Id> line{end};
    while (!game[line.back()].setup)
        line.push_back(game[line.back()].parent);
    const int symmetry = symmetryToF5(game.playTo(end).second.front());
    Tree::Id reached = Tree::root;
    for (const Tree::Id id : std::views::reverse(line)) {
        if (game[id].move)
            reached = repertoire.addLine(reached, Moves{turned(*game[id].move, symmetry)}).back();
        if (repertoire[reached].comment.find(game[id].comment) == std::string::npos)
            addComment(repertoire, reached, game[id].comment);
    }
}

Square drawReply(const Game& game, Squares prepared, std::span<const ExplorerRow> known,
                 bool surprises, std::mt19937_64& random) {
    constexpr double leastOfPrepared = 0.1; // so that every line comes up
    constexpr double shareOfSurprise = 0.1;
    Moves moves;
    std::vector<double> weights;
    for (const Square move : each(game.position().moves())) {
        const double likelihood = likelihoodOf(game, move, known);
        const bool isPrepared = (prepared & only(move)) != 0;
        if (isPrepared || surprises) {
            moves.push_back(move);
            weights.push_back(isPrepared ? likelihood + leastOfPrepared
                                         : likelihood * shareOfSurprise);
        }
    }
    return moves[std::discrete_distribution<int>(weights.begin(), weights.end())(random)];
}

} // namespace mohreh::othello
