// How far the shipped book follows tournament games, and how varied the play from it is.
#include "benchmarks/othello/benchmarks.h"
#include "othello/play/book_moves.h"

#include <algorithm>
#include <set>

namespace mohreh::bench {

using namespace othello;

namespace {

void printCoverage(const std::string& name) {
    const auto games = gamesIn(name);
    for (const std::size_t played : {10, 16}) {
        const auto inBook = std::ranges::count_if(games, [&](const Record& game) {
            return game.moves.size() >= played &&
                   !shippedBook()
                        .movesOf(Game(std::span(game.moves).first(played)).position())
                        .empty();
        });
        fmt::print("{}: {:.1f}% of {} games are in the book after move {}\n", name,
                   100.0 * static_cast<double>(inBook) / static_cast<double>(games.size()),
                   games.size(), played);
    }
}

void printVariety(int level, int games) {
    std::set<Position> openings;
    Value worst = 0;
    for (int seed = 1; seed <= games; ++seed) {
        std::mt19937_64 random(seed);
        Position position;
        Value lost = 0;
        for (int played = 0; played < 8; ++played) {
            const auto known = drawBookMove(shippedBook(), position, level, random);
            if (!known)
                throw std::runtime_error("a game left the book within eight moves");
            const auto moves = shippedBook().movesOf(position);
            lost += moves.front().value - std::ranges::find(moves, *known, &MoveValue::move)->value;
            position = position.after(*known);
        }
        openings.insert(canonicalOf(position));
        worst = std::max(worst, lost);
    }
    fmt::print("{} games at level {}: {} distinct positions after eight moves, symmetries merged; "
               "both sides together lose at most {:.2f} discs\n",
               games, level, openings.size(), discsOf(worst));
}

} // namespace

void book(const Words& /*words*/) {
    fmt::print("{} positions at depth {}\n", shippedBook().size(), shippedBook().depth());
    printCoverage("wthor/WTH_2025.wtb");
    printVariety(9, 30);
}

} // namespace mohreh::bench
