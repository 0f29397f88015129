#pragma once

#include "judge/generated_problem.h"
#include "problems/wall_variant.h"

#include <QList>
#include <QMap>
#include <QString>

// What the Check tab keeps for each problem. In the window's settings, each is a JSON text, and a
// damaged one reads as empty.
namespace mohreh::gui {

// 0 stands for the problem's own.
struct ProblemOptions {
    QString pack = {};
    double seconds = 0;
    int megabytes = 0;
    int decimals = 0; // of the tolerance
};

// By the problem's name, which for a variant ends in "-variant".
using OptionsByProblem = QMap<QString, ProblemOptions>;

struct OwnProblem {
    QString name;
    QString reference;
    QString generator;
    QString checker;
    QString checkerStyle; // empty if it is to be found out
    int largest = judge::CustomPrograms::usualSize;
    ProblemOptions options;
};

struct OwnProblems {
    QList<OwnProblem> all;
    int chosen = 0;
};

QString textOf(const OptionsByProblem& options);
QString textOf(const OwnProblems& problems);
OptionsByProblem optionsIn(const QString& text);
OwnProblems ownProblemsIn(const QString& text);
// This one is as in a variant's file, and a damaged one is the contest's.
problems::WallVariant variantIn(const QString& text);

} // namespace mohreh::gui
