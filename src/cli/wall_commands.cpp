#include "cli/command.h"
#include "cli/console.h"
#include "io/reports.h"
#include "wall/clearable.h"
#include "wall/contest_parts.h"
#include "wall/generators.h"
#include "wall/kde_board.h"
#include "wall/wall_text.h"

#include <QRegularExpression>

namespace mohreh::cli {
namespace {

using wall::ContestPart;

std::uint64_t deltaOf(const Arguments& arguments) {
    return arguments.number<qint64>("delta", 1).value_or(wall::problemDelta);
}

QString textOf(wall::Sum sum) {
    return QString::fromStdString(wall::decimal(sum));
}

int answers(const Arguments& arguments) {
    for (const ContestPart part : {ContestPart::A, ContestPart::B, ContestPart::C}) {
        auto task = wall::PartTask::asSet(part);
        task.delta = deltaOf(arguments);
        const auto report = wall::runPart(task, {});
        const char name = static_cast<char>('A' + static_cast<int>(part));
        const auto answer = static_cast<qint64>(*report.answer());
        print(arguments.json() ? io::jsonLine({{"part", QString(name)},
                                               {"exact", textOf(*report.exact)},
                                               {"answer", answer}})
                               : fmt::format("{} {}\n", name, answer));
    }
    return exitDone;
}

int robot(const Arguments& arguments) {
    const QString part = arguments.operands().first().toLower();
    if (part != "a" && part != "b")
        throw UsageError("the part must be a or b, not " +
                         core::quoted(arguments.operands().first().toStdString()));
    const wall::RobotTask task{
        part == "a" ? wall::RobotTask::Part::A : wall::RobotTask::Part::B,
        arguments.number("size", 1, wall::maxRobotSize).value_or(wall::robotSize),
        arguments.number<wall::Colour>("colors", 1).value_or(wall::partBColours)};
    const std::uint64_t delta = deltaOf(arguments);
    const Interruption interruption;
    std::optional<wall::RobotTotals> totals;
    {
        ProgressLine line;
        totals =
            wall::runRobot(task, {interruption.token(), [&](double done) { line.showBar(done); }});
    }
    if (!totals)
        return exitInterrupted;
    const auto answer = static_cast<qint64>(totals->asked(task.part) % delta);
    if (arguments.json()) {
        print(io::jsonLine({{"status_sum", textOf(totals->statusSum)},
                            {"score", textOf(totals->score)},
                            {"steps", static_cast<qint64>(totals->steps)},
                            {"answer", answer}}));
    } else {
        print(fmt::format("steps       {}\nstatus sum  {}\nscore       {}\nanswer      {}\n",
                          totals->steps, wall::decimal(totals->statusSum),
                          wall::decimal(totals->score), answer));
    }
    return exitDone;
}

struct Size {
    int width;
    int height;
};

// "7", or "20x15".
std::optional<Size> sizeOf(const Arguments& arguments) {
    if (!arguments.has("size"))
        return std::nullopt;
    const QStringList sides = arguments.text("size").split(QRegularExpression("[xX×*]"));
    if (sides.size() > 2)
        throw UsageError("--size must be a side, or a width and a height such as 20x15");
    return Size{numberIn(sides.first(), "--size", 1, wall::maxRobotSize),
                numberIn(sides.last(), "--size", 1, wall::maxRobotSize)};
}

wall::Wall clearableUnder(wall::Rules rules, Size size, wall::Colour colours, std::uint64_t seed) {
    if (wall::smallestMove(rules) == 1)
        return wall::seededWall(size.width, size.height, colours, seed);
    if (!wall::canDealClearable(size.width, size.height))
        throw UsageError(
            fmt::format("with --clearable, --size must be from 2 to {}", wall::maxClearableSide));
    return wall::clearableWall(size.width, size.height, colours, seed).wall;
}

int make(const Arguments& arguments) {
    if (arguments.has("clearable") ? arguments.has("kde") : arguments.has("rules"))
        throw UsageError("--rules goes with --clearable, and --kde with neither");
    const auto size = sizeOf(arguments);
    const auto colours = arguments.number<wall::Colour>("colors", 1);
    const auto seed = arguments.number<std::uint64_t>("seed", 0);
    if (const auto board = arguments.number<std::uint32_t>("kde", 0)) {
        if (seed)
            throw UsageError("--kde is itself a seed, so --seed cannot go with it");
        const auto [width, height] = size.value_or(Size{wall::ksameWidth, wall::ksameHeight});
        print(wall::writeWall(
            wall::kdeBoard(*board, width, height, colours.value_or(wall::ksameColours))));
        return exitDone;
    }
    if (!size || !colours)
        throw UsageError("--size and --colors must be given");
    if (arguments.has("clearable")) {
        print(wall::writeWall(clearableUnder(rulesOf(arguments).value_or(wall::Rules::SameGame),
                                             *size, *colours, seed.value_or(0))));
        return exitDone;
    }
    if (!seed && size->width != size->height)
        throw UsageError("the problem's formula makes square walls; add --seed for another shape");
    print(wall::writeWall(seed ? wall::seededWall(size->width, size->height, *colours, *seed)
                               : wall::formulaWall(size->width, *colours)));
    return exitDone;
}

} // namespace

std::vector<Command> wallCommands() {
    const QCommandLineOption delta("delta", "The modulus (default: 10289).", "D");
    return {{"wall answers",
             "",
             "Compute the answers to parts A, B and C.",
             "mohreh-cli wall answers",
             0,
             0,
             {delta, jsonOption()},
             answers},
            {"wall robot",
             "a|b",
             "Play the robot's game of part A or B.",
             "mohreh-cli wall robot b --size 1000 --json",
             1,
             1,
             {{"size", "The wall's side, up to 4096 (default: 50).", "N"},
              {{"colors", "colours"}, "Part B's number of colours (default: 12).", "K"},
              delta,
              jsonOption()},
             robot},
            {"wall make",
             "",
             "Print a wall, by the problem's formula or from a seed.",
             "mohreh-cli wall make --size 7 --colors 4 --seed 1",
             0,
             0,
             {{"size", "The wall's side, up to 4096; or WxH.", "N"},
              {{"colors", "colours"}, "The number of colours.", "K"},
              {"seed", "Deal the colours at random from this seed.", "S"},
              {"clearable", "Deal a wall that can be cleared, with a side of up to 30."},
              {"rules", "The rules that it is cleared by (default: samegame).", "R"},
              {"kde", "Deal this KDE board; by default 15 by 10 in 3 colours.", "NUMBER"}},
             make}};
}

} // namespace mohreh::cli
