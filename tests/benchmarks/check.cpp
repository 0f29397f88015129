// A thousand cases of a right Othello solution in C++, with its compilation; then a class of thirty
// in C++ and Python, of which two thirds are wrong.
#include "judge/submissions.h"
#include "problems/contests.h"
#include "support/files.h"

#include <fmt/format.h>

using namespace mohreh;

namespace {

const QString solutions = MOHREH_TESTS "/judge/solutions/othello.";

// The edits that spoil each language's solution in the same three ways, of which one is no way.
QByteArray submission(int number) {
    static const std::array<std::array<std::pair<const char*, const char*>, 3>, 2> edits{
        {{{{"int main", "int main"},
           {"if (passed)", "if (false)"},
           {"way = 0; way < 9; ++way", "way = 1; way < 9; way += 2"}}},
         {{{"input()", "input()"},
           {"if not flips(move, side)", "if False"},
           {"if down or across", "if bool(down) != bool(across)"}}}}};
    const bool isPython = number % 2 == 1;
    const auto [right, wrong] = edits.at(number % 2).at(number % 3);
    // Contestants include the whole library, which takes far longer to compile.
    return (isPython ? "" : "#include <bits/stdc++.h>\n") +
           test::contentsOf(solutions + (isPython ? "py" : "cpp")).replace(right, wrong);
}

} // namespace

int main() {
    problems::Task settings;
    settings.cases = 1000;
    const core::Stopwatch clock;
    const judge::Report report = judge::check({solutions + "cpp"}, makerOf(settings), settings);
    fmt::print("{} on {} cases in {:.2f} s\n", judge::nameOf(report.verdict), report.cases,
               clock.seconds());

    const QTemporaryDir folder;
    for (int number = 0; number < 30; ++number)
        test::writeFile(
            folder.filePath(QString::number(number) + (number % 2 == 1 ? ".py" : ".cpp")),
            submission(number));
    const core::Stopwatch classClock;
    int accepted = 0;
    int explained = 0;
    judge::checkSubmissions({folder.path()}, makerOf(settings), {}, {}, {},
                            [&](const judge::Report& row) {
                                accepted += row.verdict == judge::Verdict::Accepted ? 1 : 0;
                                explained += row.mistakes().empty() ? 0 : 1;
                            });
    fmt::print("a class of 30 in {:.0f} s: {} accepted, {} with a named mistake\n",
               classClock.seconds(), accepted, explained);
    return report.verdict == judge::Verdict::Accepted && accepted == 10 && explained == 20 ? 0 : 1;
}
