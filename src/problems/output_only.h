#pragma once

#include "problems/contests.h"
#include "problems/known_mistakes.h"

namespace mohreh::problems {

// The wall's contest asked for a number, so a contestant's program reads nothing. Such a program is
// judged by its answer to the contest's own instance.
class WallProblem : public ModelledProblem {
public:
    WallProblem(Task task, std::stop_token stop) : task_(std::move(task)), stop_(std::move(stop)) {}

    std::optional<Report> judgeWithoutCases(Tester& tester) const final;
    bool isSecret(const std::string& input) const final;
    bool isAnswerFile(const Source& file) const final;
    Report judgeAnswerFile(const Source& file) const final;
    NamedPart partNamedBy(const QString& path) const final;

protected:
    const std::stop_token& stop() const { return stop_; }

private:
    Task task_;
    std::stop_token stop_;
};

} // namespace mohreh::problems
