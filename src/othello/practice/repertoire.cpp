#include "othello/practice/repertoire.h"

#include "othello/study/canonical.h"

#include <algorithm>
#include <cmath>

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

} // namespace

Step stepTo(const Tree& tree, Tree::Id id) {
    return {keyOf(tree[tree[id].parent].game), keyOf(tree[id].game)};
}

Repertoire::Repertoire(const Tree& tree) {
    for (const Tree::Id id : tree.nodes()) {
        if (std::string& comment = comments_[keyOf(tree[id].game)]; comment.empty())
            comment = tree[id].comment;
        if (tree[id].move)
            steps_.emplace(stepTo(tree, id), *tree[id].move);
    }
    Moves way;
    std::set<std::uint64_t> seen;
    if (!steps_.empty())
        walk({}, way, seen);
}

void Repertoire::walk(const Game& game, Moves& way, std::set<std::uint64_t>& seen) {
    const Moves moves = writtenMovesAt(game);
    const bool isNew = seen.insert(keyOf(game)).second;
    if (isNew)
        places_.push_back({way, game, moves});
    if (!way.empty() && (moves.empty() || !isNew))
        lines_.push_back({way, !isNew});
    for (const Square move : isNew ? moves : Moves()) {
        Game next = game;
        next.play(move);
        way.push_back(move);
        walk(next, way, seen);
        way.pop_back();
    }
}

Moves Repertoire::writtenMovesAt(const Game& game) const {
    const std::uint64_t key = keyOf(game);
    std::set<Step> taken;
    Moves moves;
    for (const Square move : each(game.position().moves())) {
        const auto step = steps_.find({key, keyAfter(game, move)});
        if (step == steps_.end() || !taken.insert(step->first).second)
            continue;
        // Of moves that mirror each other, the one that the person wrote.
        moves.push_back(keyAfter(game, step->second) == step->first.second ? step->second : move);
    }
    return moves;
}

std::vector<Repertoire::Place> Repertoire::secondAnswers(Side side) const {
    std::vector<Place> found;
    std::ranges::copy_if(places_, std::back_inserter(found), [side](const Place& place) {
        return place.game.sideToMove() == side && place.moves.size() > 1;
    });
    return found;
}

bool Repertoire::holds(const Game& game) const {
    return comments_.contains(keyOf(game));
}

std::string Repertoire::commentOn(const Game& game) const {
    return holds(game) ? comments_.at(keyOf(game)) : std::string();
}

std::optional<RepertoireExit> Repertoire::exitOf(std::span<const Square> moves, Side side) const {
    std::optional<RepertoireExit> exit;
    Game game;
    for (int number = 1; const Square move : moves) {
        if (holds(game)) {
            exit = {RepertoireExit::Cause::End, number, move, writtenMovesAt(game)};
            if (!exit->prepared.empty())
                exit->cause = game.sideToMove() == side ? RepertoireExit::Cause::Player
                                                        : RepertoireExit::Cause::Opponent;
        }
        game.play(move);
        ++number;
    }
    return lines_.empty() || holds(game) ? std::nullopt : exit;
}

Squares Repertoire::movesAt(const Game& game) const {
    Squares moves = 0;
    for (const Square move : each(game.position().moves())) {
        if (comments_.contains(keyAfter(game, move)))
            moves |= only(move);
    }
    return moves;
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
