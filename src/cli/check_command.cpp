#include "cli/check_class.h"
#include "cli/check_output.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/input.h"
#include "io/files.h"
#include "judge/check.h"
#include "judge/package/pack_writer.h"
#include "problems/wall_answer.h"

#include <atomic>
#include <random>

namespace mohreh::cli {
namespace {

using namespace problems;

WallVariant variantIn(const Arguments& arguments, const QString& file) {
    WallVariant variant;
    const core::EncodingChoice encoding = encodingOf(arguments, file);
    withText(file, [&](const std::string& text) { variant = readVariant(text, encoding); });
    return variant;
}

// One name may have been meant for the zip's names alone, so its use on a case is shown, once.
core::EncodingChoice encodingOfPack(const Arguments& arguments) {
    const auto show =
        [shown = std::make_shared<std::atomic<bool>>()](const core::AssumedEncoding& assumed) {
            if (assumed.isStated && assumed.line > 0 && !shown->exchange(true))
                complain(assumed.note().describe(assumed.file));
        };
    return encodingOf(arguments, {}, arguments.has("pack-encoding") ? "pack-encoding" : "encoding")
        .alsoTelling(show);
}

void requireOnlyIf(bool applies, const Arguments& arguments, const QStringList& options,
                   const char* where) {
    for (const QString& option : options) {
        if (!applies && arguments.has(option))
            throw UsageError(fmt::format("--{} {}", option.toStdString(), where));
    }
}

Task settingsOf(const Arguments& arguments) {
    Task settings;
    settings.problem =
        choiceOf<ProblemKind>(arguments.operands().first().toStdString(), "PROBLEM", problemNames);
    requireOnlyIf(settings.problem == ProblemKind::Chess, arguments, {"python-module"},
                  "is for chess only");
    requireOnlyIf(isWall(settings.problem), arguments, {"answer", "delta", "variant", "reveal"},
                  "is for wall-a, wall-b and wall-c only");
    requireOnlyIf(settings.problem == ProblemKind::Custom, arguments,
                  {"reference", "generator", "checker", "checker-style", "tolerance"},
                  "is for custom only");
    settings.cases = arguments.number("cases", 1, 10'000'000).value_or(settings.cases);
    settings.seed = arguments.number<std::uint64_t>("seed", 0).value_or(0);
    settings.largest = arguments.number("size", 1).value_or(0);
    settings.seconds = arguments.number("time-limit", 0.001, 3600.0);
    settings.megabytes = arguments.number<std::size_t>("memory-limit", 1, 1 << 20);
    settings.threads = threadsOf(arguments);
    settings.pack = arguments.path("pack");
    settings.encodingOf = [pack = settings.pack, ofClass = encodingOf(arguments, {}),
                           ofPack = encodingOfPack(arguments)](const QString& path) {
        return path == pack ? ofPack : ofClass;
    };
    settings.asModule = arguments.has("python-module");
    if (arguments.has("variant"))
        settings.wall = variantIn(arguments, arguments.path("variant"));
    settings.wall.delta = arguments.number<std::uint64_t>("delta", 1).value_or(settings.wall.delta);
    settings.custom = {io::commandIn(arguments.text("reference")),
                       io::commandIn(arguments.text("generator"))};
    settings.checker = io::commandIn(arguments.text("checker"));
    if (arguments.has("checker-style"))
        settings.checkerStyle = choiceOf<CheckerStyle>(arguments.word("checker-style"),
                                                       "--checker-style", checkerStyleNames);
    requireOnlyIf(arguments.has("checker") || arguments.has("pack"), arguments, {"checker-style"},
                  "goes with --checker or --pack");
    requireOnlyIf(!arguments.has("checker"), arguments, {"tolerance"},
                  "does not go with --checker");
    settings.tolerance = arguments.number("tolerance", 0.0, 1e9);
    settings.allowsUnconfined = arguments.has("unconfined");
    if (settings.problem == ProblemKind::Custom && settings.pack.isEmpty() &&
        (settings.custom.reference.isEmpty() || settings.custom.generator.isEmpty()))
        throw UsageError("custom needs --reference and --generator, or --pack");
    return settings;
}

void requireOneTask(const Arguments& arguments) {
    int given = arguments.operands().size() > 1 ? 1 : 0;
    for (const char* option : {"python-module", "submissions", "export-pack", "answer"})
        given += arguments.has(option) ? 1 : 0;
    if (given > 1 || (given == 0 && !arguments.has("pack")))
        throw UsageError("give one of -- COMMAND, --python-module, --answer, --submissions and "
                         "--export-pack, or --pack alone");
    requireOnlyIf(arguments.has("submissions"), arguments,
                  {"csv", "by-student", "attempt", "feedback"}, "goes with --submissions");
    requireOnlyIf(arguments.has("by-student") || arguments.has("feedback"), arguments, {"attempt"},
                  "goes with --by-student or --feedback");
    requireOnlyIf(arguments.has("export-pack"), arguments, {"layout"}, "goes with --export-pack");
    requireOnlyIf(!arguments.has("answer"), arguments, {"pack"}, "does not go with --answer");
}

int exportPack(const Arguments& arguments, const Task& settings, const std::stop_token& stop) {
    const auto layout = arguments.has("layout") ? choiceOf<PackLayout>(arguments.word("layout"),
                                                                       "--layout", packLayoutNames)
                                                : PackLayout::Quera;
    ProgressLine line;
    const int cases = writePack(makerOf(settings), settings, arguments.path("export-pack"), layout,
                                stop, [&](double done) { line.showBar(done); });
    if (cases > 0 && cases < settings.cases)
        complain(fmt::format("Only {} distinct cases were found, and none is repeated.", cases));
    return exitDone;
}

int checkOne(const Arguments& arguments, const Task& settings, const std::stop_token& stop) {
    QStringList command = settings.asModule ? QStringList(arguments.path("python-module"))
                                            : arguments.operands().mid(1);
    if (!command.isEmpty())
        command.first() = io::localPath(command.first());
    Report report;
    try {
        ProgressLine line;
        if (arguments.has("answer"))
            report = checkAnswer(arguments.text("answer").toStdString(), settings, stop);
        else
            report = check(command, makerOf(settings), settings, stop,
                           [&](double done) { line.showBar(done); });
    } catch (const core::Cancelled&) {
        report = {.verdict = Verdict::Interrupted, .stopped = true};
    }
    printReport(report, arguments.json(), arguments.has("reveal"));
    return report.verdict == Verdict::Accepted ? exitDone : exitFailureFound;
}

int runCheck(const Arguments& arguments) {
    const Task settings = settingsOf(arguments);
    requireOneTask(arguments);
    auto* const task = arguments.has("export-pack")   ? exportPack
                       : arguments.has("submissions") ? checkClass
                                                      : checkOne;
    const Interruption interruption(Interruption::AlsoOnTermination);
    try {
        const int code = task(arguments, settings, interruption.token());
        return interruption.happened() ? exitInterrupted : code;
    } catch (const NotConfined& error) {
        throw Failure(fmt::format("mohreh-cli check: {}\nIf you trust them, give --unconfined.",
                                  error.what()));
    } catch (const Error& error) {
        throw Failure(std::string("mohreh-cli check: ") + error.what());
    }
}

int makeVariant(const Arguments& arguments) {
    const Interruption interruption;
    try {
        const auto seed = arguments.number<std::uint64_t>("seed", 0);
        if (seed && !arguments.operands().isEmpty())
            throw UsageError("give FILE or --seed, not both");
        if (arguments.operands().isEmpty()) {
            print(writeVariant(
                freshVariant(seed.value_or(std::random_device()()), interruption.token())));
            return exitDone;
        }
        const WallVariant variant = variantIn(arguments, arguments.file());
        const VariantKey key = keyOf(variant, interruption.token());
        for (std::size_t part = 0; part < (key.isProven ? 3U : 2U); ++part)
            print(fmt::format("{} {}\n", "ABC"[part],
                              wall::decimal(key.exact[part] % variant.delta)));
        if (!key.warnings.empty())
            complain(core::textOf(key.warnings));
        return exitDone;
    } catch (const core::Cancelled&) {
        return exitInterrupted;
    }
}

} // namespace

std::vector<Command> checkCommands() {
    return {
        {"wall variant",
         "[FILE]",
         "Make a fresh variant of the wall problem, or give the answers of the one in FILE.",
         "mohreh-cli wall variant --seed 7 > class.variant",
         0,
         1,
         {{"seed", "The same seed gives the same variant.", "S"}, encodingOption()},
         makeVariant},
        {"check",
         "PROBLEM [-- COMMAND [ARG...]]",
         "Find what your program gets wrong, each fault on a small case.\n"
         "PROBLEM is othello, chess, wall-a, wall-b, wall-c or custom. COMMAND may be a C, C++, "
         "Python or Java file.\n"
         "A source file or a submission is confined. Any other command runs with your rights.",
         "mohreh-cli check othello --cases 500 -- solution.cpp",
         1,
         std::numeric_limits<int>::max(),
         {{"cases", "The number of cases (default: 200).", "N"},
          {"seed", "Vary the random cases (default: 0).", "S"},
          {"size", "The largest n of a wall (default: the contest's), or SIZE (default: 20).", "N"},
          {"time-limit", "Processor seconds for a case (default: 10, or 0.5 in othello).", "S"},
          {"memory-limit", "Memory for a case (default: 1024, or 256 in othello).", "MB"},
          {"python-module", "Check the chess contest's solution.py, with its Piece and Board.",
           "FILE"},
          {"answer", "Judge a bare answer to a part of the wall.", "N"},
          {"reveal", "Show the right answer beside a wrong one."},
          {"delta", "The modulus of the wall's answers (default: 10289).", "D"},
          {"variant", "Take the wall's numbers from a file that `wall variant` made.", "FILE"},
          {"reference", "For custom: a right program.", "R"},
          {"generator", "For custom: run as G SEED SIZE, it prints a case.", "G"},
          {"checker", "For custom: a program that judges each output.", "C"},
          {"checker-style", "How it is called: testlib (the default), quera, cms or kattis.",
           "NAME"},
          {"tolerance", "For custom: numbers match within this absolute or relative error.", "EPS"},
          {"unconfined", "Run other people's programs even where they cannot be confined."},
          {"submissions", "Check each program in a folder or a zip, and print a table as CSV.",
           "FOLDER"},
          {"by-student", "Give that table one row for each student, and none for each file."},
          {"attempt", "Which of a student's attempts counts: best (the default) or latest.",
           "RULE"},
          {"feedback", "Write a page of HTML for each student.", "FOLDER"},
          {"csv", "Also write that table to a file, in a form that Excel opens rightly.", "FILE"},
          {"pack",
           "Judge by a folder or a zip of tests, or by a Polygon, Kattis, TPS, CMS or Quera "
           "package. With no program, check our own engines.",
           "FOLDER"},
          {"export-pack", "Write the cases and their answers to a folder, or to a .zip.", "FOLDER"},
          {"layout", "Of that pack: quera (the default), in-out or polygon.", "NAME"},
          encodingOption(),
          {"pack-encoding", "The pack's encoding, if it is not that of the class's zip.", "NAME"},
          threadsOption(),
          jsonOption()},
         runCheck}};
}

} // namespace mohreh::cli
