#pragma once

#include "judge/standing.h"
#include "problems/contests.h"

#include <QDateTime>

// A class that has been marked on one problem or several.
namespace mohreh::problems {

// The coach's own mark, in place of the judge's.
struct Override {
    double mark = 0;
    QString note = {};
};

struct MarkedProblem {
    qint64 id = 0;
    QString path = {}; // of the class's folder or zip
    Task task = {};
    std::vector<ClassRowPtr> rows = {};
    std::vector<core::Message> notes = {};
    std::map<QString, Override> overrides = {}; // by `keyOfStudent`

    // Those that give points, as the first row that has any lists them.
    std::vector<Subtask> subtasks() const;
};

struct ClassRun {
    qint64 id = 0;
    QDateTime began = {};
    QString title = {};
    AttemptRule rule = AttemptRule::Best;
    std::vector<MarkedProblem> problems = {};
};

struct StudentResult : Standing {
    std::optional<Override> override = {};

    std::optional<double> finalMark() const { return override ? override->mark : mark; }
};

struct Student {
    QString name;
    std::vector<StudentResult> results; // one for each problem

    // None unless every mark is known.
    std::optional<double> total() const;
};

// In the order of their names. Whoever has no work for a problem has the mark 0 there.
std::vector<Student> studentsOf(const ClassRun& run);

// What a row has for one of its problem's subtasks. None if that is not known.
std::optional<double> pointsOf(const ClassRowPtr& row, std::size_t subtask);

// With a row for each student.
std::string csvOf(const ClassRun& run);

} // namespace mohreh::problems
