#include "othello/eval/play_odds.h"

#include "othello/eval/network.h"

#include <cmath>

namespace mohreh::othello {
namespace {

// A move that is this many discs worse is e times as rare.
constexpr double temperature = 3;
// The share of moves that are chosen as if at random.
constexpr double blunders = 0.02;

// For the side that makes the move. `patterns` are those of the position.
Value valueOfMove(const Position& position, const Patterns& patterns, Square square) {
    const Squares flipped = position.flips(square);
    const Position next = position.after(square, flipped);
    const Squares replies = next.moves();
    const Squares ownMoves = next.passed().moves();
    if (replies == 0 && ownMoves == 0)
        return -next.finalLead() * perDisc;
    if (replies == 0)
        return shippedNetwork().infer(Features::of(next.passed()));
    Features features{patterns.moverAfter(square, flipped), 0, {}};
    features.addMoves(replies, ownMoves);
    features.setCounts(next, replies, ownMoves);
    return -shippedNetwork().infer(features);
}

} // namespace

Surprise PlayOdds::surpriseOf(const Position& position, Square move) {
    const auto [place, isNew] = known_.try_emplace(position);
    if (isNew)
        place->second = weigh(position);
    return place->second[move];
}

PlayOdds::Surprises PlayOdds::weigh(const Position& position) {
    const Squares moves = position.moves();
    const int count = std::popcount(moves);
    const Patterns patterns = Patterns::of(position);
    std::array<double, 64> weights{};
    double sum = 0;
    for (const Square square : each(moves)) {
        weights[square] = std::exp(valueOfMove(position, patterns, square) / temperature / perDisc);
        sum += weights[square];
    }
    evaluations_ += count;
    Surprises surprises{};
    for (const Square square : each(moves)) {
        const double chance = (1 - blunders) * weights[square] / sum + blunders / count;
        surprises[square] = static_cast<std::uint8_t>(std::lround(-10 * std::log(chance)));
    }
    return surprises;
}

} // namespace mohreh::othello
