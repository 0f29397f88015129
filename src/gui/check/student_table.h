#pragma once

#include "engines/check/class_marker.h"

#include <QTreeWidget>

namespace mohreh::gui {

// A row for each student, with the marks, and under it a row for each of their files.
class StudentTable : public QTreeWidget {
    Q_OBJECT

public:
    struct Choice {
        const problems::Student* student = nullptr; // null if there is no row
        std::size_t problem = 0;
        judge::ClassRowPtr row = {}; // null if the student has no file for that problem
    };

    explicit StudentTable(QWidget* parent = nullptr);

    // While the class is being marked, an attempt with no mark is waiting, and was not interrupted.
    void showSheet(const engines::Shared<engines::ClassSheet>& sheet, bool isMarking);
    // It is valid until the next sheet.
    Choice choice() const;

private:
    struct Columns {
        std::vector<int> ofProblem = {}; // each one's mark, which its subtasks follow
        int verdict = 0;
        int remarks() const { return verdict + 1; }
    };

    void layOutColumns();
    void fillStudent(QTreeWidgetItem& item, const problems::Student& student);
    void fillFile(QTreeWidgetItem& item, std::size_t problem, const judge::ClassRowPtr& row,
                  bool counts);
    void fillMarks(QTreeWidgetItem& item, std::size_t problem, std::optional<double> mark,
                   const judge::ClassRowPtr& row) const;
    void fillVerdict(QTreeWidgetItem& item, judge::Verdict verdict) const;
    QString remarksOn(const problems::StudentResult& result, std::size_t problem) const;
    bool hasSeveralProblems() const { return columns_.ofProblem.size() > 1; }

    engines::Shared<engines::ClassSheet> sheet_;
    bool isMarking_ = false;
    Columns columns_;
};

} // namespace mohreh::gui
