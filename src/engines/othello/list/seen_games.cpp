#include "engines/othello/list/seen_games.h"

#include "core/binary.h"
#include "engines/othello/list/names.h"
#include "othello/study/canonical.h"

namespace mohreh::engines {
namespace {

using Row = othello::Collection::Row;

std::uint64_t playKeyOf(const Row& row) {
    const bool isUsual = row.start == othello::Setup();
    const int symmetry = isUsual && row.moveCount > 0 ? othello::symmetryToF5(row.squares[0]) : 0;
    std::array<char, 64> moves{};
    for (int index = 0; index < row.moveCount; ++index)
        moves[index] = static_cast<char>(othello::turned(row.squares[index], symmetry));
    const std::uint64_t start = isUsual ? 0 : keyOf(othello::Game(row.start));
    return start ^ core::checksumOf({moves.data(), row.moveCount});
}

} // namespace

bool SeenGames::Mark::agreesWith(const Mark& other) const {
    const auto agree = [](auto one, auto two) { return one == two || one == 0 || two == 0; };
    return agree(players[0], other.players[0]) && agree(players[1], other.players[1]) &&
           agree(year, other.year) && agree(monthAndDay, other.monthAndDay);
}

std::uint32_t SeenGames::numberOf(const std::string& name) {
    const auto [known, isNew] = numbers_.try_emplace(name);
    if (isNew) {
        const std::string identity = identityOf(QString::fromStdString(name)).toStdString();
        known->second = identities_.try_emplace(identity, identities_.size()).first->second;
    }
    return known->second;
}

bool SeenGames::add(const othello::Collection& games, const Row& row) {
    int& last = lastOfPlay_.try_emplace(playKeyOf(row), -1).first->second;
    const Mark mark{
        {numberOf(games.text(row.texts[Row::Dark])), numberOf(games.text(row.texts[Row::Light]))},
        row.year,
        row.monthAndDay,
        last};
    for (int index = last; index >= 0; index = marks_[index].earlier) {
        if (marks_[index].agreesWith(mark))
            return false;
    }
    last = static_cast<int>(marks_.size());
    marks_.push_back(mark);
    return true;
}

void SeenGames::addAll(const othello::Collection& games) {
    for (int index = 0; index < games.size(); ++index)
        add(games, games.row(index));
}

} // namespace mohreh::engines
