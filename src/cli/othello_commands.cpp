#include "cli/command.h"
#include "cli/console.h"
#include "cli/othello_input.h"
#include "io/reports.h"
#include "othello/formats/formats.h"
#include "othello/formats/transcript.h"
#include "othello/perft.h"

namespace mohreh::cli {
namespace {

int score(const Arguments& arguments) {
    return forEachGame(arguments, [&](const othello::Record& record) {
        const othello::Game game = record.end();
        print(arguments.json() ? io::jsonLine({{"dark", game.discCount(othello::Side::Dark)},
                                               {"light", game.discCount(othello::Side::Light)}})
                               : othello::writeJudgeOutput(game) + '\n');
        return true;
    });
}

int convert(const Arguments& arguments) {
    using othello::Format;
    const std::map<std::string, Format> formats{{"transcript", Format::Transcript},
                                                {"judge", Format::Judge},
                                                {"ggf", Format::Ggf},
                                                {"sgf", Format::Sgf},
                                                {"pgn", Format::Pgn},
                                                {"obf", Format::Obf}};
    const auto format = formats.find(arguments.word("to"));
    if (format == formats.end())
        throw UsageError("--to must be transcript, judge, ggf, sgf, pgn or obf");
    return forEachGame(arguments, [&](const othello::Record& record) {
        print(othello::write(record, format->second));
        return true;
    });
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
              ? io::jsonLine({{"depth", depth}, {"leaves", static_cast<qint64>(leaves)}})
              : fmt::format("{}\n", leaves));
    return exitDone;
}

} // namespace

std::vector<Command> othelloCommands() {
    return {
        {"othello score",
         "[FILE]",
         "Print Black's and White's disc counts after each game.\n"
         "Reads the judge's format, transcripts, OBF, GGF, SGF, PGN, WTHOR, score sheets, and the "
         "JSON of Othello Quest and Egaroucid; or a folder of them.",
         "printf '3\\nD3 E3 F5\\n' | mohreh-cli othello score",
         0,
         1,
         {encodingOption(), jsonOption()},
         score},
        {"othello convert",
         "[FILE]",
         "Write the games in another format.\nOBF holds only each game's last position.",
         "mohreh-cli othello convert WTH_2021.wtb --to sgf",
         0,
         1,
         {{"to", "transcript, judge, ggf, sgf, pgn or obf.", "FORMAT"}, encodingOption()},
         convert},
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
