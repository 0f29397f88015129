#include "othello/practice/gaps.h"

#include "othello/study/canonical.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

// By the key of the position after the reply, and with no games yet.
std::unordered_map<std::uint64_t, Gap> openRepliesTo(const Repertoire& repertoire, Side side) {
    std::unordered_map<std::uint64_t, Gap> replies;
    for (const Repertoire::Place& place : repertoire.places()) {
        if (place.game.sideToMove() == side)
            continue;
        for (const Square move : each(place.game.position().moves())) {
            Game after = place.game;
            after.play(move);
            if (after.isOver() || after.sideToMove() != side ||
                (repertoire.holds(after) && repertoire.movesAt(after) != 0))
                continue;
            Moves line = place.way;
            line.push_back(move);
            replies.try_emplace(keyOf(after), Gap{line, 0});
        }
    }
    return replies;
}

} // namespace

std::vector<Gap> gapsIn(const Repertoire& repertoire, Side side, const Collection& collection,
                        std::span<const int> games, const std::function<void(double)>& progress) {
    auto replies = openRepliesTo(repertoire, side);
    int fewestEmpties = 64;
    for (const auto& [key, reply] : replies)
        fewestEmpties = std::min(fewestEmpties, 60 - static_cast<int>(reply.line.size()));
    for (std::size_t done = 0; done < games.size(); ++done) {
        if (done % 4096 == 0)
            progress(static_cast<double>(done) / static_cast<double>(games.size()));
        const Collection::Row& row = collection.row(games[done]);
        Game game(row.start);
        for (const Square move : row.moves()) {
            if (game.position().emptyCount() <= fewestEmpties || !game.play(move))
                break;
            if (game.sideToMove() != side)
                continue;
            if (const auto reply = replies.find(keyOf(game)); reply != replies.end())
                ++reply->second.games;
        }
    }
    std::vector<Gap> gaps;
    for (const auto& [key, reply] : replies) {
        if (reply.games > 0)
            gaps.push_back(reply);
    }
    std::ranges::sort(gaps, [](const Gap& one, const Gap& other) {
        return std::tie(other.games, one.line) < std::tie(one.games, other.line);
    });
    return gaps;
}

} // namespace mohreh::othello
