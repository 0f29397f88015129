#include "trainer/othello/self_play.h"

#include <cmath>
#include <ranges>

namespace mohreh::trainer {
namespace {

using namespace othello;

constexpr float lambda = 0.95F;
constexpr Draft exact{Draft::toTheEnd};

Square anyOf(Squares moves, std::mt19937_64& random) {
    for (auto skipped = random() % std::popcount(moves); skipped > 0; --skipped)
        moves &= moves - 1;
    return std::countr_zero(moves);
}

// How far the values of a position's moves err apart, in discs. It gave the least error on solved
// positions.
float spreadAt(int empties, int depth) {
    return std::min(1.8F, 2.7F - 0.03F * static_cast<float>(empties)) * (depth == 1 ? 1 : 0.85F);
}

// With the turn passed back, if the other side has no move.
Position played(const Position& position, Square move) {
    const Position next = position.after(move);
    return next.moves() == 0 ? next.passed() : next;
}

struct Step {
    Position position;
    float value = 0;     // in discs
    float moveValue = 0; // of the move that was played
    float weight = 0;    // of that move's surprise in the target
    bool passFollows = false;
};

} // namespace

// A position's moves, with their values in discs.
struct SelfPlay::Options {
    Squares moves = 0;
    std::array<float, 64> values{};
    float best = -64;

    float likelihood(Square move, float spread) const {
        return std::exp((values[move] - best) / spread);
    }
    float totalLikelihood(float spread) const {
        float total = 0;
        for (const Square move : each(moves))
            total += likelihood(move, spread);
        return total;
    }
    // The values are guesses, so the best of several moves is worth more than the best guess.
    float expectedBest(float spread) const {
        return std::min(64.0F, best + spread * std::log(totalLikelihood(spread)));
    }
    // As a person might: the worse a move looks, the less likely it is.
    Square pick(float spread, std::mt19937_64& random) const {
        float left = totalLikelihood(spread) * static_cast<float>(random() >> 40) / 0x1p24F;
        for (const Square move : each(moves)) {
            left -= likelihood(move, spread);
            if (left < 0)
                return move;
        }
        return std::countr_zero(moves);
    }
};

SelfPlay::SelfPlay(const Network& network)
    : shared_{network, Table(1 << 16)}, worker_(makeWorker(shared_)) {}

Value SelfPlay::search(const Position& position, int depth) {
    return worker_->search({position, {depth}})->value;
}

Value SelfPlay::solve(const Position& position, Value guess) {
    constexpr Value step = 2 * perDisc;
    Value least = -bestValue;
    guess = guess / step * step;
    for (Value most = bestValue; least < most;) {
        const Value alpha = std::clamp(guess - step, least, most - step);
        guess = worker_->search({position, exact, alpha})->value;
        (guess > alpha ? least : most) = guess;
    }
    return least;
}

SelfPlay::Options SelfPlay::optionsIn(const Position& position, int depth) {
    Options options{position.moves()};
    const auto estimates = worker_->estimateMoves(position);
    const auto set = [&](const auto& valueOf) {
        options.best = -64;
        for (const Square move : each(options.moves)) {
            options.values[move] = valueOf(move);
            options.best = std::max(options.best, options.values[move]);
        }
    };
    set([&](Square move) { return static_cast<float>(estimates[move]) / perDisc; });
    if (depth > 1) { // only the moves that may matter are worth a closer look
        const float least = options.best - 7;
        set([&](Square move) {
            const Position next = position.after(move);
            return options.values[move] < least || next.moves() == 0
                       ? options.values[move]
                       : -optionsIn(next, depth - 1)
                              .expectedBest(spreadAt(next.emptyCount(), depth - 1));
        });
    }
    return options;
}

std::vector<Lesson> SelfPlay::play(std::uint64_t seed, PlaySettings settings) {
    std::mt19937_64 random(seed);
    Position position;
    const bool wild = random() % 3 == 0;
    for (auto opening = random() % (random() % 8 == 0 ? 40 : 16);
         opening > 0 && position.moves() != 0; --opening)
        position = played(position, wild ? anyOf(position.moves(), random)
                                         : optionsIn(position, 1).pick(2.5F, random));
    std::vector<Lesson> lessons;
    const auto game = playOut(position, settings, random, lessons);

    // The second half of the game matters most to the solver, and is the hardest to judge.
    const int forkAt = 28 + static_cast<int>(random() % 10);
    if (const auto fork = std::ranges::find(game, forkAt, &Position::emptyCount);
        fork != game.end())
        playOut(played(*fork, anyOf(fork->moves(), random)), settings, random, lessons);
    return lessons;
}

std::vector<Position> SelfPlay::playOut(Position position, PlaySettings settings,
                                        std::mt19937_64& random, std::vector<Lesson>& lessons) {
    // A search meets mistakes, so the games have them: mostly by the side that is ahead, which
    // keeps them close.
    const bool keptClose = random() % 4 != 0;
    const bool toTheLastMove = random() % 8 == 0; // the last moves are seldom evaluated
    std::vector<Step> steps;
    std::vector<Position> game;
    float expected = 0;
    while (position.moves() != 0) {
        game.push_back(position);
        const int empties = position.emptyCount();
        const bool solved = empties <= settings.exactFrom;
        Step& step = steps.emplace_back(Step{position});
        if (solved) {
            step.value =
                static_cast<float>(solve(position, static_cast<Value>(expected * perDisc))) /
                perDisc;
            if (!toTheLastMove)
                break;
        }
        const Options options = optionsIn(position, solved ? 1 : settings.depth);
        const auto chance = random() % 100 / (keptClose && options.best > 6 ? 4 : 1);
        const Square move = chance < 2 ? anyOf(options.moves, random)
                                       : options.pick(chance < 10 ? 3 : 0.3F, random);
        if (!solved) {
            const float spread = spreadAt(empties, settings.depth);
            step.value = options.expectedBest(spread);
            step.moveValue = options.values[move];
            step.weight = lambda * options.likelihood(move, spread) /
                          std::sqrt(options.totalLikelihood(spread));
        }
        step.passFollows = position.after(move).moves() == 0;
        position = played(position, move);
        expected = step.passFollows ? options.values[move] : -options.values[move];
    }

    auto later = static_cast<float>(position.finalLead());
    for (const Step& step : std::views::reverse(steps)) {
        later = step.value + step.weight * ((step.passFollows ? later : -later) - step.moveValue);
        if (step.position.emptyCount() <= 52 || random() % 4 == 0) // the first moves repeat
            lessons.push_back({step.position, later});
    }
    return game;
}

} // namespace mohreh::trainer
