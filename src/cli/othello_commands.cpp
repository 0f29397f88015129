#include "cli/command.h"
#include "cli/console.h"
#include "cli/input.h"
#include "engines/reports.h"
#include "othello/game_text.h"
#include "othello/perft.h"

namespace mohreh::cli {
namespace {

int score(const Arguments& arguments) {
    withLines(arguments.file(), [&](core::LineReader& lines) {
        othello::readGames(lines, [&](const othello::Moves& moves) {
            const othello::Game game(moves);
            print(arguments.json()
                      ? engines::jsonLine({{"dark", game.discCount(othello::Side::Dark)},
                                           {"light", game.discCount(othello::Side::Light)}})
                      : othello::writeJudgeOutput(game) + '\n');
        });
    });
    return exitDone;
}

int perft(const Arguments& arguments) {
    // Deeper counts would not fit 63 bits.
    const int depth = numberIn(arguments.operands().first(), "DEPTH", 0, 20);
    const Interruption interruption;
    std::uint64_t leaves = 0;
    {
        ProgressLine line;
        leaves = othello::perft({}, depth, interruption.token(),
                                [&](double done) { line.showBar(done); });
    }
    if (interruption.happened())
        return exitInterrupted;
    print(arguments.json()
              ? engines::jsonLine({{"depth", depth}, {"leaves", static_cast<qint64>(leaves)}})
              : fmt::format("{}\n", leaves));
    return exitDone;
}

} // namespace

std::vector<Command> othelloCommands() {
    return {
        {"othello score",
         "[FILE]",
         "Print dark's and light's disc counts after each game.\n"
         "Reads the judge's format and transcripts.",
         "printf '3\\nD3 E3 F5\\n' | mohreh-cli othello score",
         0,
         1,
         {jsonOption()},
         score},
        {"othello perft",
         "DEPTH",
         "Count the leaves of the game tree.\nA pass is a ply, and a finished game is one leaf.",
         "mohreh-cli othello perft 11",
         1,
         1,
         {jsonOption()},
         perft}};
}

} // namespace mohreh::cli
