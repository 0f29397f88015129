#include "wall/search/search_context.h"

#include <algorithm>
#include <limits>

namespace mohreh::wall {
namespace {

// Each colour goes in one move, and the wall is cleared.
Score countingBound(const Wall& wall, Rules rules) {
    Score bound = clearingBonus(rules);
    for (const auto& [colour, count] : wall.colourCounts())
        bound += count >= smallestMove(rules) ? moveScore(rules, count) : 0;
    return bound;
}

// Sweeps from the top right, where moves disturb the least, until nothing is left to play.
std::vector<Cell> anyLine(Wall wall, Rules rules) {
    std::vector<Cell> moves;
    while (!isOver(wall, rules)) {
        for (int column = wall.width() - 1; column >= 0; --column) {
            for (int row = wall.height() - 1; row >= 0; --row) {
                if (play(wall, rules, {row, column}))
                    moves.push_back({row, column});
            }
        }
    }
    return moves;
}

} // namespace

SearchContext::SearchContext(Wall wall, Rules rules, const SearchLimits& limits,
                             std::stop_token stop, SearchProgress progress,
                             std::span<const std::vector<Cell>> known)
    : wall_(std::move(wall)), rules_(rules), limits_(limits), stop_(std::move(stop)),
      score_(std::numeric_limits<Score>::min()), bound_(countingBound(wall_, rules)) {
    const auto line = anyLine(wall_, rules);
    offer(line, replay(wall_, rules, line).score);
    const Score ownScore = bestScore();
    for (std::vector<Cell> moves : known) {
        Replay played = replay(wall_, rules, moves);
        moves.resize(played.played);
        std::ranges::copy(anyLine(std::move(played.wall), rules), std::back_inserter(moves));
        offer(moves, replay(wall_, rules, moves).score);
    }
    startedFromKnownLine_ = bestScore() > ownScore;
    progress_ = std::move(progress); // only now, so that it never hears of a worse line than those
    if (progress_)
        progress_(solution());
}

SearchStatus SearchContext::status() const {
    return {bestScore(), bound(), nodes(), seconds()};
}

Solution SearchContext::solution() const {
    const std::scoped_lock lock(mutex_);
    return {status(), moves_};
}

void SearchContext::offer(std::span<const Cell> moves, Score claimed) {
    if (claimed <= bestScore())
        return;
    const Replay checked = replay(wall_, rules_, moves);
    if (checked.played != moves.size() || !checked.over || checked.score != claimed)
        throw std::logic_error("the search found a line that the rules do not confirm");
    const std::scoped_lock lock(mutex_);
    if (claimed > bound())
        throw std::logic_error("the search found a line above its own bound");
    if (claimed <= bestScore())
        return;
    score_ = claimed;
    moves_.assign(moves.begin(), moves.end());
    if (progress_)
        progress_({status(), moves_});
}

void SearchContext::tightenBound(Score bound) {
    const std::scoped_lock lock(mutex_);
    bound = std::max(bound, bestScore());
    if (bound >= bound_)
        return;
    bound_ = bound;
    if (progress_)
        progress_({status(), moves_});
}

bool SearchContext::finished() const {
    return stop_.stop_requested() || bestScore() >= bound() ||
           (limits_.nodes && nodes() >= *limits_.nodes) ||
           (limits_.seconds && seconds() >= *limits_.seconds);
}

} // namespace mohreh::wall
