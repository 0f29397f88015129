#include "judge/student_names.h"

namespace mohreh::judge {
namespace {

constexpr int mostAttemptsTakenForOneStudent = 3;

QString parentOf(const QString& folder) {
    return folder.first(folder.chopped(1).lastIndexOf('/') + 1);
}

// Empty if the row is nobody's.
QString studentUnder(const QString& top, const Submission& row) {
    const QString rest = row.name.sliced(row.name.startsWith(top) ? top.size() : row.name.size());
    const QString first = rest.section('/', 0, 0);
    if (first.startsWith('.') || !whyToolsFolder(first).empty())
        return {};
    return studentNamedBy(first,
                          !io::isZipName(first) && (rest.contains('/') || row.path.isEmpty()));
}

// In a tiny class the one folder with programs looks like the wrapper, and the others are beside
// it.
bool hasClassmates(const std::vector<Submission>& rows, const QString& wrapper) {
    const auto programs = std::ranges::count(rows, core::Message(), &Submission::whySkipped);
    return programs <= mostAttemptsTakenForOneStudent &&
           std::ranges::any_of(rows, [&](const Submission& row) {
               return !row.name.startsWith(wrapper) &&
                      !studentUnder(parentOf(wrapper), row).isEmpty() &&
                      (programs == 1 || row.path.isEmpty());
           });
}

} // namespace

QString studentNamedBy(const QString& name, bool isFolder) {
    static const QRegularExpression suffix(R"((\.tar)?\.[^.]*$)");
    return isFolder ? name : QString(name).remove(suffix);
}

QString keyOfStudent(const QString& name) {
    return name.trimmed()
        .normalized(QString::NormalizationForm_C)
        .replace(u'ي', u'ی')
        .replace(u'ك', u'ک');
}

void nameStudents(std::vector<Submission>& rows, const QString& wrapper, bool isOneProject) {
    QString top = wrapper;
    if (const qsizetype sources = wrapper.indexOf("/src/"); isOneProject && sources >= 0)
        top = wrapper.first(sources + 1);
    if (isOneProject || (!wrapper.isEmpty() && hasClassmates(rows, wrapper)))
        top = parentOf(top);
    for (Submission& row : rows)
        row.student = studentUnder(top, row);
}

} // namespace mohreh::judge
