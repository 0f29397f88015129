#include "trainer/othello/self_play.h"

#include <cmath>
#include <ranges>

namespace mohreh::trainer {
namespace {

using namespace othello;

constexpr float lambda = 0.92F;
constexpr Draft exact{Draft::toTheEnd};
// Wider than in play: that gave the least error on solved positions.
constexpr BestFirst::Settings searchSettings{{1.9F, 0.8F}, {2.3F, 1.1F}};
constexpr int leastSideLine = 4; // nodes
// A network learns its targets a little too small, and that would compound from move to move.
constexpr float discsPerGuess = 1.008F / perDisc;

Square anyOf(Squares moves, std::mt19937_64& random) {
    for (auto skipped = random() % std::popcount(moves); skipped > 0; --skipped)
        moves &= moves - 1;
    return std::countr_zero(moves);
}

// The index of a move, as a person might pick it: the worse it looks, the less likely it is.
int pick(const MoveValues& node, float spreadInDiscs, std::mt19937_64& random) {
    const Value best = std::ranges::max(node.values);
    const int count = std::popcount(node.moves);
    std::array<float, MoveValues::most> sums{};
    float total = 0;
    for (int index = 0; index < count; ++index) {
        total += std::exp(static_cast<float>(node.values[index] - best) / perDisc / spreadInDiscs);
        sums[index] = total;
    }
    const float drawn = total * static_cast<float>(random() >> 40) / 0x1p24F;
    return static_cast<int>(std::lower_bound(sums.begin(), sums.begin() + count - 1, drawn) -
                            sums.begin());
}

// With the turn passed back, if the other side has no move.
Position played(const Position& position, Square move) {
    const Position next = position.after(move);
    return next.moves() == 0 ? next.passed() : next;
}

struct Step {
    Position position;
    bool solved;
    float value = 0;
    float moveValue = 0; // of the move that was played
    float weight = 0;    // of that move's surprise in the target
    bool passFollows = false;
};

// Each step's target takes in the surprises of the later ones.
void addLessons(std::span<const Step> steps, int finalLead, std::mt19937_64& random,
                std::vector<Lesson>& lessons) {
    auto later = static_cast<float>(finalLead * perDisc);
    for (const Step& step : std::views::reverse(steps)) {
        later = step.value + step.weight * ((step.passFollows ? later : -later) - step.moveValue);
        if (step.position.emptyCount() <= 52 || random() % 4 == 0) // the first moves repeat
            lessons.push_back(
                {step.position, step.solved ? later / perDisc : later * discsPerGuess});
    }
}

} // namespace

SelfPlay::SelfPlay(const Network& network)
    : shared_(network, 1 << 16), worker_(makeWorker(shared_)), moves_(1 << 17),
      search_(*worker_, moves_, searchSettings) {}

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

std::vector<Lesson> SelfPlay::play(std::uint64_t seed, PlaySettings settings) {
    std::mt19937_64 random(seed);
    Position position;
    const bool wild = random() % 3 == 0;
    for (auto opening = random() % (random() % 8 == 0 ? 40 : 16);
         opening > 0 && position.moves() != 0; --opening) {
        if (wild) {
            position = played(position, anyOf(position.moves(), random));
        } else {
            const MoveValues node = search_.nodeOf(position);
            position = played(position, node.moveAt(pick(node, 2.5F, random)));
        }
    }
    std::vector<Lesson> lessons;
    const auto game = playOut(position, settings, random, lessons);

    // The second half of the game matters most to the solver, and is the hardest to judge.
    const int forkAt = 24 + static_cast<int>(random() % 14);
    if (const auto fork = std::ranges::find(game, forkAt, &Position::emptyCount);
        fork != game.end())
        playOut(played(*fork, anyOf(fork->moves(), random)), settings, random, lessons);
    return lessons;
}

std::vector<Position> SelfPlay::playOut(Position position, PlaySettings settings,
                                        std::mt19937_64& random, std::vector<Lesson>& lessons) {
    // A search meets mistakes, so the games have them: mostly by the side that is ahead, which
    // keeps them close.
    const bool keptClose = random() % 2 != 0;
    const bool toTheLastMove = random() % 8 == 0; // the last moves are seldom evaluated
    std::vector<Step> steps;
    std::vector<Position> game;
    float expected = 0;
    while (position.moves() != 0) {
        game.push_back(position);
        const bool solved = position.emptyCount() <= settings.exactFrom;
        Step& step = steps.emplace_back(Step{position, solved});
        if (solved) {
            step.value = static_cast<float>(solve(position, static_cast<Value>(expected)));
            if (!toTheLastMove)
                break;
        }
        moves_.age();
        MoveValues node = search_.nodeOf(position);
        const bool searches = !solved && !std::has_single_bit(node.moves);
        const auto outlook = search_.grow(node, node.size + (searches ? settings.nodes - 1 : 0));
        const auto chance = random() % 100 / (keptClose && outlook.value > 7 * perDisc ? 4 : 1);
        const int index = pick(node, chance < 2 ? 100 : chance < 10 ? 3 : 0.3F, random);
        const Square move = node.moveAt(index);
        step.moveValue = node.values[index];
        if (!solved) {
            const auto behind =
                static_cast<float>(node.values[index] - std::ranges::max(node.values));
            step.value = outlook.value;
            step.weight = lambda * std::exp(behind / outlook.spread) /
                          std::pow(outlook.totalLikelihood, 0.75F);
            addSideLines(node, move, settings.exactFrom, lessons);
        }
        step.passFollows = position.after(move).moves() == 0;
        position = played(position, move);
        expected = step.passFollows ? step.moveValue : -step.moveValue;
    }
    addLessons(steps, position.finalLead(), random, lessons);
    return game;
}

// Alone, the game's positions would be those that the search likes better than the network does.
void SelfPlay::addSideLines(const MoveValues& node, Square played, int exactFrom,
                            std::vector<Lesson>& lessons) {
    const int empties = node.position.emptyCount();
    if (empties <= exactFrom + 1 || empties > 48)
        return;
    for (int index = 0; const Square move : each(node.moves)) {
        MoveValues next;
        if (node.sizes[index++] >= leastSideLine && move != played &&
            moves_.find(node.position.after(move), next) && next.moves != 0) {
            lessons.push_back({next.position, search_.outlookOf(next).value * discsPerGuess});
            addSideLines(next, noMove, exactFrom, lessons);
        }
    }
}

} // namespace mohreh::trainer
