#include "engines/check/earlier_marks.h"

#include "engines/check/stored_check.h"
#include "judge/student_names.h"

#include <QCryptographicHash>

namespace mohreh::engines {
namespace {

using namespace problems;

// The folders that hold every program.
QString wrapperOf(const std::vector<Report>& rows) {
    std::optional<QString> wrapper;
    for (const Report& row : rows) {
        if (row.verdict == Verdict::Skipped)
            continue;
        if (!wrapper)
            wrapper = row.name.first(row.name.lastIndexOf('/') + 1);
        while (!row.name.startsWith(*wrapper))
            wrapper->truncate(wrapper->chopped(1).lastIndexOf('/') + 1);
    }
    return wrapper.value_or(QString());
}

std::vector<ClassRow> rowsOf(const std::vector<Report>& reports) {
    std::vector<Submission> files;
    files.reserve(reports.size());
    for (const Report& report : reports)
        files.push_back(
            {report.name, report.name,
             report.verdict == Verdict::Skipped ? titleOf(report.verdict) : core::Message()});
    nameStudents(files, wrapperOf(reports), false);
    std::vector<ClassRow> rows;
    rows.reserve(reports.size());
    for (std::size_t index = 0; index < reports.size(); ++index)
        rows.push_back({reports[index], files[index].student, files[index].whySkipped.empty()});
    return rows;
}

} // namespace

bool moveMarksToGradebook(JsonValue state, Gradebook& gradebook, const QDateTime& now) {
    const JsonValue stored = state["marks"]->is_object() ? state["marks"] : state;
    CheckResults marks = checkResultsIn(stored);
    if (!marks.isClass || marks.rows.empty())
        return false;
    // They do not tell which case was the problem's own instance, and feedback must not answer
    // that.
    for (Report& row : marks.rows) {
        for (Fault& fault : row.faults)
            fault.hidesAnswer = isWall(marks.problem);
    }
    const QByteArray origin = QCryptographicHash::hash(
        QByteArray::fromStdString(stored["rows"]->dump()), QCryptographicHash::Sha256);
    gradebook.addEarlierRun(
        {.began = now, .problems = {{.task = marks.task(), .notes = marks.notes}}},
        rowsOf(marks.rows), origin.toHex());
    gradebook.backUp();
    return true;
}

} // namespace mohreh::engines
