#include "othello/study/collection.h"

#include "core/text.h"
#include "othello/formats/details.h"
#include "othello/formats/sgf.h"
#include "othello/search/table.h"
#include "othello/study/canonical.h"

#include <algorithm>
#include <numeric>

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

const Opening* lastOpeningIn(const Record& record) {
    const Opening* opening = nullptr;
    Game game(record.start);
    for (const Square move : record.moves) {
        game.play(move);
        if (game.position().emptyCount() < 60 - longestOpening)
            break;
        if (const Opening* named = openingAt(keyOf(game)))
            opening = named;
    }
    return opening;
}

std::uint16_t lateCountOf(const Game& game) {
    const Squares dark = game.discs(Side::Dark);
    return static_cast<std::uint16_t>(64 * std::popcount(dark & ~inside) +
                                      std::popcount(dark & inside));
}

// Tells which games pass through one position. Such a game has filled the same squares, which is
// quick to see and rare, so only those are played; and each order of moves only once. Near the end
// it is no longer rare, and the discs are counted first.
class PositionFinder {
public:
    struct Passage {
        Square nextMove;       // `noMove` if the game stops there
        std::uint64_t nextKey; // of the position after it
    };

    explicit PositionFinder(const Game& game)
        : key_(keyOf(game)), filled_(everyTurnOf(~game.position().empties())),
          discs_(std::popcount(filled_[0])), lateCount_(lateCountOf(game)) {}

    std::optional<Passage> passageOf(const Collection::Row& row) {
        if (const int empties = 64 - discs_;
            empties < std::ssize(row.lateCounts) && row.lateCounts[empties] != lateCount_)
            return std::nullopt;
        const bool isUsual = row.start == Setup();
        Squares filled = row.start.dark | row.start.light;
        const int before = discs_ - (isUsual ? 4 : std::popcount(filled));
        if (before < 0 || before > row.moveCount)
            return std::nullopt;
        for (const Square move : row.moves().first(before))
            filled |= only(move);
        if (std::ranges::find(filled_, filled) == filled_.end())
            return std::nullopt;
        if (!isUsual)
            return play(row, before);
        const std::string_view moves(reinterpret_cast<const char*>(row.squares.data()),
                                     std::min<int>(before + 1, row.moveCount));
        const auto [known, isNew] = played_.try_emplace(moves);
        if (isNew)
            known->second = play(row, before);
        return known->second;
    }

private:
    std::optional<Passage> play(const Collection::Row& row, int before) const {
        Game game(row.start);
        for (const Square move : row.moves().first(before))
            game.play(move);
        if (keyOf(game) != key_)
            return std::nullopt;
        if (before == row.moveCount)
            return Passage{noMove, 0};
        return Passage{row.squares[before], keyAfter(game, row.squares[before])};
    }

    std::uint64_t key_;
    std::array<Squares, symmetries> filled_;
    int discs_;
    std::uint16_t lateCount_;
    std::unordered_map<std::string_view, std::optional<Passage>> played_;
};

} // namespace

std::uint32_t Collection::placeOf(const std::string& text) {
    if (text.empty() && !texts_.empty())
        return 0;
    const auto [place, isNew] =
        places_.try_emplace(text, static_cast<std::uint32_t>(texts_.size()));
    if (isNew)
        texts_.push_back(&place->first);
    return place->second;
}

void Collection::readTags(Row& row) const {
    Record dated;
    dated.tags.date = text(row.texts[Row::Date]);
    row.year = static_cast<std::int16_t>(dated.year());
    row.monthAndDay = static_cast<std::int16_t>(monthAndDayIn(dated.tags.date));
    row.darksLead = darksLeadIn(text(row.texts[Row::Result]));
}

void Collection::add(const Record& record) {
    add(record, ranksIn(record));
}

void Collection::add(const Record& record, const std::vector<std::string>& ranks) {
    const Tags& tags = record.tags;
    Row row{record.start};
    row.texts = {placeOf(tags.dark),
                 placeOf(tags.light),
                 placeOf(tags.event),
                 placeOf(tags.place),
                 placeOf(tags.date),
                 placeOf(record.result()),
                 placeOf(tags.name),
                 ranks.empty() ? 0 : placeOf(ranks[0]),
                 ranks.empty() ? 0 : placeOf(ranks[1]),
                 placeOf(record.sgf)};
    row.cameAsSgf = record.cameAsSgf;
    Game game(record.start);
    const auto count = [&] {
        if (const int empties = game.position().emptyCount(); empties < std::ssize(row.lateCounts))
            row.lateCounts[empties] = lateCountOf(game);
    };
    count();
    for (const Square move : record.moves) {
        row.squares.at(row.moveCount++) = static_cast<std::uint8_t>(move);
        game.play(move);
        count();
    }
    readTags(row);
    add(row);
}

void Collection::add(const Collection& other, int index) {
    Row row = other.row(index);
    for (std::uint32_t& place : row.texts)
        place = placeOf(other.text(place));
    add(row);
}

Collection::Entry Collection::operator[](int index) const {
    const Row& row = rows_[index];
    const auto textOf = [&](Row::Text which) { return text(row.texts[which]); };
    Entry entry{{row.start,
                 Moves(row.moves().begin(), row.moves().end()),
                 {textOf(Row::Dark), textOf(Row::Light), textOf(Row::Event), textOf(Row::Place),
                  textOf(Row::Date), textOf(Row::Result), textOf(Row::Name)},
                 textOf(Row::Sgf),
                 row.cameAsSgf},
                row.year,
                row.darksLead,
                nullptr,
                row.monthAndDay,
                {}};
    entry.opening = lastOpeningIn(entry.record);
    if (row.texts[Row::DarkRank] != 0 || row.texts[Row::LightRank] != 0)
        entry.ranks = {textOf(Row::DarkRank), textOf(Row::LightRank)};
    return entry;
}

std::vector<int> Collection::everyGame() const {
    std::vector<int> games(rows_.size());
    std::iota(games.begin(), games.end(), 0);
    return games;
}

std::vector<int> Collection::reaching(const Game& game, std::span<const int> games) const {
    PositionFinder finder(game);
    std::vector<int> found;
    for (const int index : games) {
        if (finder.passageOf(rows_[index]))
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
    PositionFinder finder(game);
    for (const int index : branches.empty() ? std::span<const int>() : games) {
        const Row& row = rows_[index];
        const auto passage = finder.passageOf(row);
        if (!passage)
            continue;
        const auto next = std::ranges::find(nextKeys, passage->nextKey);
        if (next == nextKeys.end())
            continue;
        Branch& branch = branches[next - nextKeys.begin()];
        if (Game same = game;
            branch.games++ == 0 && same.play(passage->nextMove) && keyOf(same) == *next)
            branch.move = passage->nextMove;
        if (const auto darks = row.darksLead) {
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
