#pragma once

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace mohreh::judge {

// What a program earned on one case.
struct Grade {
    double share = 0;        // of the case's points
    bool isAccepted = false; // with any share, as a group that depends on the case needs it

    bool isFull() const { return share >= 1 - 1e-9; }
};

// One for each case; none for a case that has not been run.
using Grades = std::span<const std::optional<Grade>>;

struct Subtask {
    QString name;
    std::optional<double> points; // none if it is not settled
    double fullPoints = 0;
};

// How the grades of cases come to points: a tree of groups, whose leaves are cases.
struct Scoring {
    enum class Rule { Case, Sum, Mean, Least, Most, Product };
    // For a group that another one follows or needs.
    enum class Accepted { IfAllAre, IfAnyIs, Always };

    Rule rule = Rule::Sum;
    QString name = {}; // of a subtask
    std::vector<Scoring> parts = {};
    int test = 0;      // of a leaf
    double points = 0; // of a leaf, or by which a product is multiplied
    double pointsIfFailed = 0;
    std::vector<int> needs = {}; // it gives nothing unless these cases are accepted
    bool stopsAtFailure = false; // the parts after one that fails are left out
    Accepted accepted = Accepted::IfAllAre;

    static Scoring ofCase(int test, double points);
    // Each of the cases gives these points.
    static Scoring ofCases(Rule rule, const std::vector<int>& tests, double points,
                           QString name = {});

    double fullPoints() const;
    // None if the cases that have not been run could change it.
    std::optional<double> settledPoints(Grades grades) const;
    std::vector<Subtask> subtasks(Grades grades) const;
    // Sets each case whose grade could still change the points.
    void markOpenCases(Grades grades, std::vector<bool>& isOpen) const;
    std::vector<int> tests() const;
};

} // namespace mohreh::judge
