#include "cli/check_class.h"

#include "cli/check_output.h"
#include "cli/command.h"
#include "cli/console.h"
#include "io/files.h"
#include "io/reports.h"
#include "judge/mark_sheet.h"
#include "judge/submissions.h"
#include "problems/feedback.h"

#include <QDir>

namespace mohreh::cli {
namespace {

using namespace problems;

void write(const QString& path, const std::string& bytes) {
    try {
        io::writeFile(path, bytes);
    } catch (const core::InputError& error) {
        throw Failure(error.describe(path.toStdString()));
    }
}

void writeFeedback(const QDir& folder, const ClassRun& run) {
    folder.mkpath(".");
    const std::vector<Student> students = studentsOf(run);
    for (std::size_t index = 0; const QString& name : feedbackNamesOf(students))
        write(folder.filePath(name + ".html"),
              feedbackFor(students[index++], run, "en").toStdString());
}

int exitCodeOf(const std::vector<Report>& rows) {
    const auto failed = [](const Report& row) {
        return row.verdict != Verdict::Accepted && row.verdict != Verdict::Skipped;
    };
    if (std::ranges::any_of(rows, failed))
        return exitFailureFound;
    return std::ranges::any_of(rows, &Report::lacksTool) ? exitBadInput : exitDone;
}

// A student with no program has failed.
std::vector<Report> countedIn(const ClassRun& run) {
    std::vector<Report> rows;
    for (const Student& student : studentsOf(run)) {
        const ClassRowPtr& counted = student.results.front().counted;
        rows.push_back(counted ? static_cast<const Report&>(*counted)
                               : Report{.verdict = Verdict::WrongAnswer});
    }
    return rows;
}

} // namespace

int checkClass(const Arguments& arguments, const Task& task, const std::stop_token& stop) {
    const bool isByStudent = arguments.has("by-student");
    ClassRun run{.began = QDateTime::currentDateTime(), .problems = {{.task = task}}};
    if (arguments.has("attempt"))
        run.rule = choiceOf<AttemptRule>(arguments.word("attempt"), "--attempt", attemptRuleNames);
    std::vector<Report> rows;
    std::optional<ProgressLine> line(std::in_place);
    const auto take = [&](ClassRow row) {
        if (!isByStudent) {
            line.emplace(); // which clears the bar
            printRow(row, rows.empty(), arguments.json(), arguments.has("reveal"));
            rows.push_back(static_cast<const Report&>(row));
        }
        row.files.clear();
        run.problems.front().rows.push_back(std::make_shared<ClassRow>(std::move(row)));
    };
    const std::vector<core::Message> notes = checkSubmissions(
        {arguments.path("submissions")}, makerOf(task), task, stop,
        [&](double done) { line->showBar(done); }, take);
    line.reset();
    if (isByStudent) {
        printStudents(run, arguments.json(), arguments.has("reveal"));
        rows = countedIn(run);
    }
    if (!arguments.json())
        printCommonMistakes(rows);
    if (!notes.empty())
        complain(core::textOf(notes));
    if (arguments.has("csv"))
        write(arguments.path("csv"), io::csvFile(isByStudent ? csvOf(run) : csvOf(rows)));
    if (arguments.has("feedback"))
        writeFeedback(arguments.path("feedback"), run);
    return exitCodeOf(rows);
}

} // namespace mohreh::cli
