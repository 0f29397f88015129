// Prints results that must be the same on every processor, for `resources/run arm` to compare.
#include "core/encoding.h"
#include "othello/book/book.h"
#include "othello/perft.h"
#include "support/othello_games.h"
#include "wall/contest_parts.h"
#include "wall/generators.h"

#include <fmt/format.h>

#include <sstream>

using namespace mohreh;

namespace {

void printOthello() {
    using namespace othello;
    for (int depth = 1; depth <= 10; ++depth)
        fmt::print("perft {}: {}\n", depth, perft({}, depth));
    std::mt19937_64 random(1);
    Searcher searcher({.threads = 2});
    for (int trial = 0; trial < 40; ++trial) {
        const Position position = test::playedPosition(random, 11 + trial % 10);
        fmt::print("ending {}: {}\n", trial, discsOf(searcher.analyse(position, {}).value));
    }
    for (int trial = 0; trial < 10; ++trial) {
        const Position position = test::playedPosition(random, 40);
        fmt::print("estimate {}: {}\n", trial, searcher.analyse(position, {.depth = 0}).value);
    }
    fmt::print("book: {}\n", shippedBook().movesOf({}).front().value);
}

void printWall() {
    using namespace wall;
    for (const ContestPart part : {ContestPart::A, ContestPart::B, ContestPart::C}) {
        const PartResult result = runPart(PartTask::asSet(part), {});
        std::ostringstream sum;
        sum << *result.exact;
        fmt::print("part {}: {}\n", static_cast<int>(part), sum.str());
    }
    for (const Rules rules : {Rules::Olympiad, Rules::SameGame, Rules::KSame, Rules::Tatham1}) {
        for (int seed = 1; seed <= 5; ++seed) {
            const Solution proof = solve(seededWall(6, 6, 4, seed), rules, {});
            fmt::print("{} {}: {} of {}\n", nameOf(rules), seed, proof.score, proof.bound);
        }
    }
}

} // namespace

int main() {
    printOthello();
    printWall();
    fmt::print("Windows-1256: {}\n", core::toUtf8("\xE3\xE5\xD1\xE5", "windows-1256"));
    fmt::print("Shift_JIS: {}\n", core::toUtf8("\x83\x49\x83\x5A\x83\x8D", "Shift_JIS"));
}
