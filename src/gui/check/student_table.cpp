#include "gui/check/student_table.h"

#include "gui/check/verdict_tone.h"
#include "gui/icons.h"

#include <QHeaderView>

#include <ranges>

namespace mohreh::gui {
namespace {

using judge::ClassRowPtr;
using problems::Student;
using problems::StudentResult;

constexpr int nameColumn = 0;
constexpr int totalColumn = 1;
constexpr int problemRole = Qt::UserRole;
constexpr int rowRole = Qt::UserRole + 1; // its index among the student's rows of that problem
constexpr int mostNameDigits = 26;
constexpr int mostNamesOfSame = 3;

void setText(QTreeWidgetItem& item, int column, const QString& text) {
    item.setText(column, text);
    item.setToolTip(column, text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped());
}

// The wash is thin, so that it suits either theme.
void setNumber(QTreeWidgetItem& item, int column, std::optional<double> number, double full) {
    item.setText(column, number ? QString::number(*number) : "?");
    item.setTextAlignment(column, Qt::AlignCenter);
    Tone tone = number >= full ? Tone::Good : Tone::Doubtful;
    if (number == 0)
        tone = Tone::Bad;
    item.setBackground(column, number ? translucent(inkOnDark(tone), 0.33) : QBrush());
}

QString joined(QStringList remarks) {
    remarks.removeAll(QString());
    return remarks.join(" · ");
}

void setChildCount(QTreeWidgetItem& item, int count) {
    while (item.childCount() > count)
        delete item.child(count);
    while (item.childCount() < count)
        item.addChild(new QTreeWidgetItem);
}

// Without the student's own folder, which its row has.
QString fileNameOf(const judge::ClassRow& row) {
    const qsizetype start = row.name.indexOf('/', row.name.indexOf(row.student));
    return leftToRight(row.name.sliced(start < 0 ? row.name.lastIndexOf('/') + 1 : start + 1));
}

QString remarkOnSame(const StudentResult& result) {
    QStringList names;
    for (const judge::SamePrograms& same : result.same | std::views::take(mostNamesOfSame))
        names << same.other->student;
    if (result.same.size() > mostNamesOfSame)
        names << "…";
    return names.isEmpty()
               ? QString()
               : StudentTable::tr("the same program as %1").arg(names.join(StudentTable::tr(", ")));
}

QString remarkOnOverride(const StudentResult& result) {
    if (!result.override)
        return {};
    const QString judged = result.mark ? QString::number(*result.mark) : "?";
    const QString text = StudentTable::tr("your mark, in place of %1").arg(judged);
    return result.override->note.isEmpty()
               ? text
               : StudentTable::tr("%1: %2").arg(text, result.override->note.simplified());
}

} // namespace

StudentTable::StudentTable(QWidget* parent) : QTreeWidget(parent) {
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    header()->setSectionsMovable(false);
    layOutColumns();
}

void StudentTable::layOutColumns() {
    const std::vector<problems::MarkedProblem>& all = sheet_->run.problems;
    QStringList titles{tr("Student")};
    if (all.size() > 1)
        titles << tr("Total");
    columns_ = {};
    for (const problems::MarkedProblem& problem : all) {
        columns_.ofProblem.push_back(static_cast<int>(titles.size()));
        titles << (all.size() > 1 ? QString::fromStdString(titleOf(problem.task).text())
                                  : tr("Mark"));
        for (const judge::Subtask& subtask : problem.subtasks())
            titles << leftToRight(
                QString("%1 (%2)").arg(subtask.name, QString::number(subtask.fullPoints)));
    }
    if (all.empty())
        titles << tr("Mark");
    columns_.verdict = static_cast<int>(titles.size());
    titles << tr("Verdict") << tr("Remarks");
    if (titles.size() != columnCount()) {
        clear();
        setHeaderItem(new QTreeWidgetItem);
    }
    setColumnCount(static_cast<int>(titles.size()));
    setHeaderLabels(titles);
    for (int column = nameColumn + 1; column < columns_.verdict; ++column)
        headerItem()->setTextAlignment(column, Qt::AlignCenter);
}

void StudentTable::showSheet(const engines::Shared<engines::ClassSheet>& sheet, bool isMarking) {
    if (sheet == sheet_ && isMarking == isMarking_)
        return;
    const QString chosen = choice().student != nullptr && sheet->run.id == sheet_->run.id
                               ? choice().student->name
                               : QString();
    if (sheet->run.id != sheet_->run.id || sheet->students.size() != sheet_->students.size())
        clear();
    sheet_ = sheet;
    isMarking_ = isMarking;
    layOutColumns();
    const std::vector<Student>& students = sheet_->students;
    setChildCount(*invisibleRootItem(), static_cast<int>(students.size()));
    for (int index = 0; const Student& student : students)
        fillStudent(*topLevelItem(index++), student);
    if (currentItem() == nullptr && !students.empty()) {
        const auto found = std::ranges::find(students, chosen, &Student::name);
        setCurrentItem(
            topLevelItem(found == students.end() ? 0 : static_cast<int>(found - students.begin())));
    }
    const int digit = fontMetrics().horizontalAdvance('0');
    for (int column = nameColumn; column < columns_.remarks(); ++column)
        setColumnWidth(column,
                       std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) +
                           digit * 3 / 2);
    setColumnWidth(nameColumn, std::clamp(columnWidth(nameColumn), digit * mostNameDigits * 2 / 3,
                                          digit * mostNameDigits));
}

void StudentTable::fillMarks(QTreeWidgetItem& item, std::size_t problem, std::optional<double> mark,
                             const ClassRowPtr& row) const {
    int column = columns_.ofProblem[problem];
    setNumber(item, column, mark, 100);
    for (std::size_t index = 0;
         const judge::Subtask& subtask : sheet_->run.problems[problem].subtasks())
        setNumber(item, ++column, problems::pointsOf(row, index++), subtask.fullPoints);
}

void StudentTable::fillVerdict(QTreeWidgetItem& item, judge::Verdict verdict) const {
    const bool isWaiting = isMarking_ && verdict == judge::Verdict::Interrupted;
    const QString text =
        isWaiting ? tr("Waiting") : QString::fromStdString(titleOf(verdict).text());
    if (item.text(columns_.verdict) != text)
        item.setIcon(columns_.verdict, isWaiting ? QIcon() : toneIcon(toneOf(verdict)));
    item.setText(columns_.verdict, text);
}

void StudentTable::fillFile(QTreeWidgetItem& item, std::size_t problem, const ClassRowPtr& row,
                            bool counts) {
    setText(item, nameColumn, fileNameOf(*row));
    for (int column = nameColumn + 1; column < columns_.verdict; ++column) {
        item.setText(column, {});
        item.setBackground(column, {});
    }
    if (row->isAttempt)
        fillMarks(item, problem, row->mark, row);
    fillVerdict(item, row->verdict);
    const QString role = counts ? tr("counts") : tr("does not count");
    setText(item, columns_.remarks(),
            joined({row->isAttempt ? role : QString(), QString::fromStdString(row->remark())}));
}

QString StudentTable::remarksOn(const StudentResult& result, std::size_t problem) const {
    QString text = joined(
        {remarkOnOverride(result), remarkOnSame(result), QString::fromStdString(result.remark())});
    if (text.isEmpty() || !hasSeveralProblems())
        return text;
    return tr("%1: %2").arg(
        QString::fromStdString(titleOf(sheet_->run.problems[problem].task).text()), text);
}

void StudentTable::fillStudent(QTreeWidgetItem& item, const Student& student) {
    setText(item, nameColumn, student.name);
    QStringList remarks;
    int children = 0;
    const judge::ClassRow* worst = nullptr;
    for (std::size_t problem = 0; const StudentResult& result : student.results) {
        fillMarks(item, problem, result.finalMark(), result.counted);
        QFont font = this->font();
        font.setBold(result.override.has_value());
        item.setFont(columns_.ofProblem[problem], font);
        remarks << remarksOn(result, problem);
        if (result.counted && (worst == nullptr || worst->verdict == judge::Verdict::Accepted))
            worst = result.counted.get();
        for (std::size_t index = 0; index < result.rows.size(); ++index) {
            if (children == item.childCount())
                setChildCount(item, children + 1);
            QTreeWidgetItem& child = *item.child(children++);
            child.setData(nameColumn, problemRole, static_cast<int>(problem));
            child.setData(nameColumn, rowRole, static_cast<int>(index));
            fillFile(child, problem, result.rows[index], result.rows[index] == result.counted);
        }
        ++problem;
    }
    setChildCount(item, children);
    if (hasSeveralProblems())
        setNumber(item, totalColumn, student.total(),
                  100.0 * static_cast<double>(student.results.size()));
    const bool lacksOne = !std::ranges::all_of(
        student.results, [](const StudentResult& result) { return result.counted != nullptr; });
    if (worst != nullptr && (worst->verdict != judge::Verdict::Accepted || !lacksOne)) {
        fillVerdict(item, worst->verdict);
    } else {
        item.setText(columns_.verdict, worst == nullptr ? tr("No program") : tr("Incomplete"));
        item.setIcon(columns_.verdict, toneIcon(Tone::Doubtful));
    }
    setText(item, columns_.remarks(), joined(remarks));
}

StudentTable::Choice StudentTable::choice() const {
    QTreeWidgetItem* item = currentItem();
    if (item == nullptr)
        return {};
    const Student& student =
        sheet_->students.at(indexOfTopLevelItem(item->parent() != nullptr ? item->parent() : item));
    if (item->parent() != nullptr) {
        const std::size_t problem = item->data(nameColumn, problemRole).toInt();
        return {&student, problem,
                student.results.at(problem).rows.at(item->data(nameColumn, rowRole).toInt())};
    }
    // That of the column, or else the first on which a mark was lost.
    auto result = std::ranges::find_if(student.results,
                                       [](const StudentResult& one) { return one.mark != 100; });
    if (result == student.results.end())
        result = student.results.begin();
    if (currentColumn() >= columns_.ofProblem.front() && currentColumn() < columns_.verdict)
        result = student.results.begin() +
                 (std::ranges::upper_bound(columns_.ofProblem, currentColumn()) -
                  columns_.ofProblem.begin() - 1);
    const bool showsFirstFile = !result->counted && !result->rows.empty();
    return {&student, static_cast<std::size_t>(result - student.results.begin()),
            showsFirstFile ? result->rows.front() : result->counted};
}

} // namespace mohreh::gui
