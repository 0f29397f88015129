#include "cli/command.h"
#include "cli/console.h"
#include "cli/input.h"
#include "core/input_error.h"
#include "io/reports.h"
#include "io/stored_line.h"
#include "wall/game_text.h"

namespace mohreh::cli {
namespace {

using core::InputError;

wall::SavedGame gameIn(const QString& file, const core::EncodingChoice& encoding) {
    wall::SavedGame game;
    const auto tell = [&](const InputError& note) {
        complain(note.describe(sourceName(file).toStdString()));
    };
    withText(file, [&](const std::string& text) { game = wall::readGame(text, tell, encoding); });
    if (!game.moves.empty())
        tell({0, "the game's own moves are left out; this starts from its first wall"});
    return game;
}

wall::SearchLimits limitsOf(const Arguments& arguments) {
    wall::SearchLimits limits;
    limits.seconds = arguments.number("time", 0.0, 1e9);
    limits.nodes = arguments.number<std::uint64_t>("nodes", 0);
    limits.seed = arguments.number<std::uint64_t>("seed", 0).value_or(0);
    limits.threads = threadsOf(arguments);
    limits.memoryBytes = memoryOf(arguments).value_or(limits.memoryBytes);
    return limits;
}

std::string forPeople(const wall::Solution& solution, const QString& source) {
    std::string text = fmt::format(
        "{}: score {}, {} ({:.2f} s)\nmoves as row,column:", source.toStdString(), solution.score,
        solution.optimal() ? "proven best" : fmt::format("at most {}", solution.bound),
        solution.seconds);
    for (const auto [row, column] : solution.moves)
        text += fmt::format(" {},{}", row, column);
    return text + '\n';
}

// A file that cannot be read is reported, and the others are still solved.
int solve(const Arguments& arguments) {
    const auto chosenRules = rulesOf(arguments);
    const wall::SearchLimits limits = limitsOf(arguments);
    int code = exitDone;
    for (int index = 0; index < std::max<qsizetype>(1, arguments.operands().size()); ++index) {
        const core::EncodingChoice encoding = encodingOf(arguments, arguments.file(index));
        wall::SavedGame game;
        try {
            game = gameIn(arguments.file(index), encoding);
        } catch (const Failure& failure) {
            complain(failure.what());
            code = exitBadInput;
            continue;
        }
        const wall::Rules rules = chosenRules.value_or(game.rules.value_or(wall::Rules::Olympiad));
        const Interruption interruption;
        wall::Solution solution;
        {
            ProgressLine line;
            solution = wall::solve(
                game.start, rules, limits, interruption.token(), [&](const auto& status) {
                    line.show(fmt::format("{:.1f} s: best {}, at most {}", status.seconds,
                                          status.score, status.bound));
                });
        }
        const QString source = sourceName(arguments.file(index));
        print(arguments.json() ? io::jsonLine(io::jsonOf(solution, source, rules))
                               : forPeople(solution, source));
        flushOutput();
        if (interruption.happened())
            return exitInterrupted;
    }
    return code;
}

int replay(const Arguments& arguments) {
    const auto chosenRules = rulesOf(arguments);
    if (arguments.file(0) == "-" && arguments.file(1) == "-")
        throw UsageError("only one of FILE and SOLUTION can be standard input");
    const wall::SavedGame game =
        gameIn(arguments.file(0), encodingOf(arguments, arguments.file(0)));
    withText(arguments.file(1), [&](const std::string& text) {
        const io::StoredLine stored =
            io::storedLineIn(text, encodingOf(arguments, arguments.file(1)));
        const wall::Rules rules =
            chosenRules.value_or(stored.rules.value_or(game.rules.value_or(wall::Rules::Olympiad)));
        const wall::Replay result = wall::replay(game.start, rules, stored.moves);
        if (result.played < stored.moves.size()) {
            throw InputError(
                stored.line,
                fmt::format("move {} is not legal: {}", result.played + 1,
                            wall::whyIllegal(result.wall, stored.moves[result.played])));
        }
        if (!result.over) {
            complain(
                InputError(stored.line,
                           "the moves stop before the end of the game; this is the score so far")
                    .describe(sourceName(arguments.file(1)).toStdString()));
        }
        print(arguments.json() ? io::jsonLine({{"score", static_cast<qint64>(result.score)},
                                               {"finished", result.over}})
                               : fmt::format("{}\n", result.score));
    });
    return exitDone;
}

} // namespace

std::vector<Command> wallSearchCommands() {
    const QCommandLineOption rules(
        "rules",
        QString::fromStdString("One of " + wall::rulesNames() +
                               " (default: the file's own, or olympiad)."),
        "R");
    return {{"wall solve",
             "[FILE...]",
             "Find the best score of each wall.\nWithout --time or --nodes, it runs until it has a "
             "proof.",
             "mohreh-cli wall make --size 6 --colors 4 --seed 1 | mohreh-cli wall solve --json",
             0,
             std::numeric_limits<int>::max(),
             {rules,
              {"time", "Stop after this many seconds on each wall.", "S"},
              {"nodes", "Stop after about this many nodes. With --threads 1, repeatable.", "N"},
              {"seed", "Vary the search (default: 0).", "S"},
              threadsOption(),
              memoryOption(wall::SearchLimits().memoryBytes),
              encodingOption(),
              jsonOption()},
             solve},
            {"wall replay",
             "FILE SOLUTION",
             "Score the moves that wall solve --json wrote.",
             "mohreh-cli wall replay wall.txt solution.json",
             1,
             2,
             {rules, encodingOption(), jsonOption()},
             replay}};
}

} // namespace mohreh::cli
