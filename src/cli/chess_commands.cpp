#include "chess/script.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/input.h"
#include "io/reports.h"

namespace mohreh::cli {
namespace {

std::string jsonOf(std::int64_t line, const chess::Outcome& outcome) {
    io::Json object{{"line", line}, {"output", outcome.output()}};
    if (outcome.verdict != chess::Verdict::Done)
        object["reason"] = chess::reasonFor(outcome.verdict);
    return io::jsonLine(object);
}

int runScript(const Arguments& arguments) {
    const bool json = arguments.json();
    const core::EncodingChoice encoding = encodingOf(arguments, arguments.file());
    withBytes(arguments.file(), [&](const core::LineReader::Source& source) {
        core::LineReader lines(source, encoding);
        chess::Board board;
        while (const auto line = lines.next()) {
            const auto operation = chess::readOperation(*line);
            const auto outcome = operation ? chess::apply(board, *operation) : chess::Outcome();
            if (!outcome.output().empty())
                print(json ? jsonOf(line->number, outcome) : std::string(outcome.output()) + '\n');
        }
    });
    return exitDone;
}

} // namespace

std::vector<Command> chessCommands() {
    return {{"chess run",
             "[FILE]",
             "Run a script of add, remove, move and is_mate.\n"
             "Prints \"invalid query\" for each refusal, and True or False for each is_mate.",
             "printf 'add P white 9 9\\nis_mate black\\n' | mohreh-cli chess run",
             0,
             1,
             {encodingOption(), jsonOption()},
             runScript}};
}

} // namespace mohreh::cli
