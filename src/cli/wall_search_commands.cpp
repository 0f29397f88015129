#include "cli/command.h"
#include "cli/console.h"
#include "cli/input.h"
#include "core/input_error.h"
#include "io/reports.h"
#include "io/stored_line.h"
#include "wall/game_text.h"

#include <QFileInfo>

namespace mohreh::cli {
namespace {

using core::InputError;

wall::SavedGame gameIn(const QString& file, const core::EncodingChoice& encoding) {
    wall::SavedGame game;
    const auto tell = [&](const InputError& note) {
        complain(note.describe(sourceName(file).toStdString()));
    };
    withText(file, [&](const std::string& text) { game = wall::readGame(text, tell, encoding); });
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

// Those that name the file as it was given, or else those that name a file of the same name. The
// window's export has no folders.
std::vector<io::StoredLine> linesFor(const std::vector<io::StoredLine>& all,
                                     const QString& source) {
    std::vector<io::StoredLine> lines;
    std::ranges::copy_if(all, std::back_inserter(lines),
                         [&](const io::StoredLine& line) { return line.file == source; });
    if (lines.empty()) {
        std::ranges::copy_if(all, std::back_inserter(lines), [&](const io::StoredLine& line) {
            return QFileInfo(line.file).fileName() == QFileInfo(source).fileName();
        });
    }
    return lines;
}

// Throws core::InputError.
wall::Replay replayed(const wall::Wall& wall, wall::Rules rules,
                      const std::vector<wall::Cell>& moves, std::int64_t line) {
    wall::Replay result = wall::replay(wall, rules, moves);
    if (result.played < moves.size())
        throw InputError(line, fmt::format("move {} is not legal: {}", result.played + 1,
                                           wall::whyIllegal(result.wall, moves[result.played])));
    return result;
}

// The game's own, and those of an earlier run.
std::vector<std::vector<wall::Cell>> knownLines(const wall::SavedGame& game, wall::Rules rules,
                                                const QString& source,
                                                const std::vector<io::StoredLine>& earlier,
                                                const QString& earlierFile) {
    std::vector<std::vector<wall::Cell>> known;
    const auto add = [&](const std::vector<wall::Cell>& moves, const QString& file,
                         std::int64_t line) {
        try {
            replayed(game.start, rules, moves, line);
            known.push_back(moves);
        } catch (const InputError& error) {
            complain(fmt::format("{}; this line for {} is left out",
                                 error.describe(file.toStdString()), source.toStdString()));
        }
    };
    add(game.moves, source, 0);
    const bool isForAnyWall = earlier.size() == 1 && earlier.front().file.isEmpty();
    for (const io::StoredLine& stored : isForAnyWall ? earlier : linesFor(earlier, source))
        add(io::movesOn(game.start, rules, stored), sourceName(earlierFile), stored.line);
    return known;
}

// A file that cannot be read is reported, and the others are still solved.
int solve(const Arguments& arguments) {
    const auto chosenRules = rulesOf(arguments);
    const wall::SearchLimits limits = limitsOf(arguments);
    std::vector<io::StoredLine> earlier;
    const QString from = arguments.has("from") ? arguments.path("from") : QString();
    if (arguments.has("from"))
        withText(from, [&](const std::string& text) {
            earlier = io::storedLinesIn(text, encodingOf(arguments, from));
        });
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
        const QString source = sourceName(arguments.file(index));
        const auto known = knownLines(game, rules, source, earlier, from);
        const Interruption interruption;
        wall::Solution solution;
        {
            ProgressLine line;
            solution = wall::improve(
                game.start, rules, known, limits, interruption.token(), [&](const auto& status) {
                    line.show(fmt::format("{:.1f} s: best {}, at most {}", status.seconds,
                                          status.score, status.bound));
                });
        }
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
        std::vector<io::StoredLine> lines =
            io::storedLinesIn(text, encodingOf(arguments, arguments.file(1)));
        const QString source = sourceName(arguments.file(0));
        if (lines.size() > 1)
            lines = linesFor(lines, source);
        if (lines.empty())
            throw InputError(0,
                             fmt::format("none of its solutions is for {}", source.toStdString()));
        // Runs with several seeds give several lines, of which the best counts.
        std::optional<wall::Replay> best;
        std::int64_t bestLine = 0;
        for (const io::StoredLine& stored : lines) {
            const wall::Rules rules = chosenRules.value_or(
                stored.rules.value_or(game.rules.value_or(wall::Rules::Olympiad)));
            wall::Replay each =
                replayed(game.start, rules, io::movesOn(game.start, rules, stored), stored.line);
            if (!best || each.score > best->score) {
                best = std::move(each);
                bestLine = stored.line;
            }
        }
        const wall::Replay& result = *best;
        if (!result.over) {
            complain(
                InputError(bestLine,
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
              {"from", "Start from the lines in this earlier output.", "RESULTS"},
              {"seed", "Vary the search (default: 0).", "S"},
              threadsOption(),
              memoryOption(wall::SearchLimits().memoryBytes),
              encodingOption(),
              jsonOption()},
             solve},
            {"wall replay",
             "FILE SOLUTION",
             "Score a solution: wall solve's output, a saved game, or pairs of numbers.",
             "mohreh-cli wall replay wall.txt solution.json",
             1,
             2,
             {rules, encodingOption(), jsonOption()},
             replay}};
}

} // namespace mohreh::cli
