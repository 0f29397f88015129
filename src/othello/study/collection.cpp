#include "othello/study/collection.h"

#include "core/text.h"
#include "othello/formats/details.h"
#include "othello/formats/sgf.h"
#include "othello/study/canonical.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

// Only from a date that starts with its year, since others have two readings.
int monthAndDayIn(std::string_view date) {
    const auto parts = core::split(date, " .,-/_");
    if (parts.size() < 3 || parts[0].size() != 4)
        return 0;
    const int month = core::parseNumber<int>(parts[1]).value_or(0);
    const int day = core::parseNumber<int>(parts[2]).value_or(0);
    return month >= 1 && month <= 12 && day >= 1 && day <= 31 ? 100 * month + day : 0;
}

std::vector<std::string> ranksIn(const Record& record) {
    if (record.sgf.find("BR[") == std::string::npos && record.sgf.find("WR[") == std::string::npos)
        return {};
    const auto [dark, light] = detailsOf(treeOf(record)).ranks;
    return {dark, light};
}

} // namespace

void Collection::add(Record record) {
    auto ranks = ranksIn(record);
    add(std::move(record), std::move(ranks));
}

void Collection::add(const Collection& other, int index) {
    for (std::size_t discs = 0; discs < keys_.size(); ++discs)
        keys_[discs].push_back(other.keys_[discs][index]);
    entries_.push_back(other.entries_[index]);
}

void Collection::reserve(int games) {
    entries_.reserve(games);
    for (auto& column : keys_)
        column.reserve(games);
}

void Collection::add(Record record, std::vector<std::string> ranks) {
    for (auto& column : keys_)
        column.push_back(0);
    Game game(record.start);
    int discs = 64 - game.position().emptyCount();
    keys_[discs].back() = keyOf(game);
    const Opening* opening = nullptr;
    for (const Square move : record.moves) {
        game.play(move);
        const std::uint64_t key = keyOf(game);
        keys_[++discs].back() = key;
        if (const Opening* named = discs <= 4 + longestOpening ? openingAt(key) : nullptr)
            opening = named;
    }
    record.tags.result = record.result();
    const int year = record.year();
    const auto lead = darksLeadIn(record.tags.result);
    const int monthAndDay = monthAndDayIn(record.tags.date);
    entries_.push_back(std::make_shared<const Entry>(
        Entry{std::move(record), year, lead, opening, monthAndDay, std::move(ranks)}));
}

std::vector<int> Collection::reaching(const Game& game, std::span<const int> games) const {
    const std::vector<std::uint64_t>& column = keys_[64 - game.position().emptyCount()];
    const std::uint64_t key = keyOf(game);
    std::vector<int> found;
    for (const int index : games) {
        if (column[index] == key)
            found.push_back(index);
    }
    return found;
}

std::vector<Branch> Collection::explore(const Game& game, std::span<const int> games) const {
    std::vector<Branch> branches;
    std::vector<std::uint64_t> nextKeys;
    for (const Square move : each(game.position().moves())) {
        branches.push_back({move});
        nextKeys.push_back(keyAfter(game, move));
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
            const Record& record = entries_[index]->record;
            const Square played =
                record.moves[discs - std::popcount(record.start.dark | record.start.light)];
            if (Game same = game; same.play(played) && keyOf(same) == *next)
                branch.move = played;
        }
        if (const auto darks = entries_[index]->darksLead) {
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
