#pragma once

#include "othello/formats/sheet_repair.h"
#include "othello/formats/wthor.h"

#include <algorithm>
#include <random>

// Tournament games, written down with slips. Nothing here looks at whether a slip can be mended,
// or even noticed. It draws by `%`, since the standard distributions differ between libraries.
namespace mohreh::test {

enum class Blunder {
    SwapNeighbours, // these are made in a grid
    SwapAny,
    RepeatAndGoOn,
    RepeatOnce,
    SkipNumber,
    LeaveBlank,
    ForgetMove,
    WrongSquare,
    WrongDigit,
    LeaveOut, // and these in typed moves
    TypeTwice,
    Mistype,
    Transpose,
};

inline constexpr std::array blunderNames{
    "neighbours swapped", "any two swapped", "repeated, rest low", "repeated once",
    "number skipped",     "square blank",    "move forgotten",     "wrong square",
    "wrong digit",        "typed: left out", "typed: twice",       "typed: mistyped",
    "typed: transposed"};

struct SlippedSheet {
    othello::Moves game;
    othello::Sheet sheet;
    std::vector<Blunder> blunders;

    // From 0; the number of repairs if the game is not among them.
    std::size_t placeIn(const othello::SheetRepairs& found) const {
        return std::ranges::find(found.repairs, game, &othello::SheetRepair::moves) -
               found.repairs.begin();
    }
    bool isAmongFirst(std::size_t count, const othello::SheetRepairs& found) const {
        return placeIn(found) < std::min(count, found.repairs.size());
    }
};

class SlipMaker {
public:
    explicit SlipMaker(std::uint64_t seed) : random_(seed) {}

    // Each kind is as likely as the others. A second slip is in the same medium as the first.
    SlippedSheet sheetFrom(const std::vector<othello::Moves>& games, int slips) {
        constexpr int gridKinds = static_cast<int>(Blunder::LeaveOut);
        constexpr int kinds = static_cast<int>(blunderNames.size());
        const othello::Moves& game = games[below(std::ssize(games))];
        SlippedSheet made{game, othello::sheetOf(game), {static_cast<Blunder>(below(kinds))}};
        while (std::ssize(made.blunders) < slips) {
            if (made.blunders.front() < Blunder::LeaveOut)
                made.blunders.push_back(static_cast<Blunder>(below(gridKinds)));
            else
                made.blunders.push_back(static_cast<Blunder>(gridKinds + below(kinds - gridKinds)));
        }
        for (const Blunder blunder : made.blunders) {
            make(blunder, made.sheet.entries);
            std::ranges::sort(made.sheet.entries);
        }
        return made;
    }

private:
    using Entries = std::vector<othello::Sheet::Entry>;

    int below(std::int64_t count) { return static_cast<int>(random_() % count); }

    static void shift(Entries& entries, int from, int by) {
        for (othello::Sheet::Entry& entry : std::span(entries).subspan(from))
            entry.number = std::clamp(entry.number + by, 1, othello::Sheet::highestNumber);
    }

    void make(Blunder blunder, Entries& entries) {
        const int count = static_cast<int>(entries.size());
        const int any = below(count);
        const int later = 1 + below(count - 1);
        switch (blunder) {
        case Blunder::SwapNeighbours:
        case Blunder::Transpose:
            return std::swap(entries[later - 1].square, entries[later].square);
        case Blunder::SwapAny:
            return std::swap(entries[any].square, entries[(any + later) % count].square);
        case Blunder::RepeatAndGoOn:
            return shift(entries, later, -1);
        case Blunder::RepeatOnce:
            entries[later].number = entries[later - 1].number;
            return;
        case Blunder::SkipNumber:
            return shift(entries, later, 1);
        case Blunder::ForgetMove:
        case Blunder::LeaveOut:
            shift(entries, any, -1);
            [[fallthrough]];
        case Blunder::LeaveBlank:
            entries.erase(entries.begin() + any);
            return;
        case Blunder::WrongSquare:
            return misplace(entries, any);
        case Blunder::WrongDigit:
            entries[any].number = withWrongDigit(entries[any].number);
            return;
        case Blunder::TypeTwice:
            entries.insert(entries.begin() + any, entries[any]);
            return shift(entries, any + 1, 1);
        case Blunder::Mistype:
            entries[any].square ^= (1 + below(7)) << 3 * below(2); // another letter or digit
            return;
        }
    }

    int withWrongDigit(int number) {
        for (;;) {
            const std::array wrong{number / 10 * 10 + below(10), below(10) * 10 + number % 10};
            if (const int chosen = wrong[below(2)]; chosen != number && chosen > 0)
                return chosen;
        }
    }

    static othello::Squares freeAround(const Entries& entries, int index) {
        othello::Squares free = othello::Position().empties();
        for (const othello::Sheet::Entry& earlier : std::span(entries).first(index))
            free &= ~othello::only(earlier.square);
        return free & othello::surroundingsOf[entries[index].square].neighbours;
    }

    // Into a square next to the right one that is still free. The move that comes there later is
    // not written, or else goes in the square that was left.
    void misplace(Entries& entries, int index) {
        while (freeAround(entries, index) == 0)
            index = below(std::ssize(entries));
        othello::Squares free = freeAround(entries, index);
        for (int skipped = below(std::popcount(free)); skipped > 0; --skipped)
            free &= free - 1;
        const othello::Square wrong = std::countr_zero(free);
        const auto later = std::ranges::find(entries, wrong, &othello::Sheet::Entry::square);
        const othello::Square right = entries[index].square;
        entries[index].square = wrong;
        if (later != entries.end() && below(2) == 0)
            later->square = right;
        else if (later != entries.end())
            entries.erase(later);
    }

    std::mt19937_64 random_;
};

// From the bytes of a WTHOR file. Every other sheet has two slips.
inline std::vector<SlippedSheet> slippedSheets(std::string_view wthor, std::uint64_t seed,
                                               int count) {
    std::vector<othello::Moves> games;
    othello::readWthor(core::LineReader::sourceOf(wthor), {},
                       {[&](othello::Record&& record) { games.push_back(std::move(record.moves)); },
                        [](const core::InputError& error) { throw error; }});
    SlipMaker maker(seed);
    std::vector<SlippedSheet> sheets;
    while (std::ssize(sheets) < count)
        sheets.push_back(maker.sheetFrom(games, 1 + static_cast<int>(sheets.size() % 2)));
    return sheets;
}

} // namespace mohreh::test
