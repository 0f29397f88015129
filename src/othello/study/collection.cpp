#include "othello/study/collection.h"

#include "othello/study/canonical.h"

#include <algorithm>

namespace mohreh::othello {

void Collection::add(Record record) {
    for (auto& column : keys_)
        column.push_back(0);
    Game game(record.start);
    int discs = 64 - game.position().emptyCount();
    keys_[discs].back() = keyOf(game);
    for (const Square move : record.moves) {
        game.play(move);
        keys_[++discs].back() = keyOf(game);
    }
    record.tags.result = record.result();
    const int year = record.year();
    const auto lead = darksLeadIn(record.tags.result);
    entries_.push_back({std::move(record), year, lead});
}

std::vector<Branch> Collection::explore(const Game& game, std::span<const int> games) const {
    std::vector<Branch> branches;
    std::vector<std::uint64_t> nextKeys;
    for (const Square move : each(game.position().moves())) {
        Game next = game;
        next.play(move);
        branches.push_back({move});
        nextKeys.push_back(keyOf(next));
    }
    const int discs = 64 - game.position().emptyCount();
    const std::uint64_t key = keyOf(game);
    for (const int index : branches.empty() ? std::span<const int>() : games) {
        if (keys_[discs][index] != key)
            continue;
        const auto next = std::ranges::find(nextKeys, keys_[discs + 1][index]);
        if (next == nextKeys.end())
            continue;
        Branch& branch = branches[next - nextKeys.begin()];
        if (branch.games++ == 0) {
            const Record& record = entries_[index].record;
            const Square played =
                record.moves[discs - std::popcount(record.start.dark | record.start.light)];
            if (Game same = game; same.play(played) && keyOf(same) == *next)
                branch.move = played;
        }
        if (const auto darks = entries_[index].darksLead) {
            const double lead = game.sideToMove() == Side::Dark ? *darks : -*darks;
            ++(lead > 0 ? branch.wins : lead < 0 ? branch.losses : branch.draws);
            branch.counted += std::abs(lead) != 0.5 ? 1 : 0;
            branch.leads += std::abs(lead) != 0.5 ? lead : 0;
        }
    }
    std::erase_if(branches, [](const Branch& branch) { return branch.games == 0; });
    std::ranges::stable_sort(branches, std::greater(), &Branch::games);
    return branches;
}

} // namespace mohreh::othello
