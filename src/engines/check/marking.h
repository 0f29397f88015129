#pragma once

#include "engines/check/gradebook.h"
#include "judge/submissions.h"

namespace mohreh::engines {

// Judges work into one run of the gradebook, on a job's thread. Each row is in the gradebook before
// it is shown. It throws what the judge and the gradebook throw.
class Marking {
public:
    struct Context {
        std::stop_token stop;
        core::Progress progress;
        // Sets what a stored task does not hold: a consent, and the encodings.
        std::function<void(problems::Task&)> complete;
        std::function<void(problems::ClassRun)> showRun;
        std::function<void(qint64 problem, const judge::ClassRowPtr&)> showRow;
    };

    // A run or a problem with no id is stored once its first rows are known.
    Marking(Gradebook& gradebook, problems::ClassRun run, Context context);

    // For each of these problems, it judges the attempts that have no mark in the run yet. An empty
    // `work.path` stands for each problem's own class. It gives how many those were.
    int addWork(const std::vector<std::size_t>& problems, const judge::ClassWork& work);
    // From the kept files. An attempt keeps its old mark unless it gets a new one. It gives how
    // many got one.
    int judgeAgain(const QString& student);

private:
    problems::Task taskOf(const problems::MarkedProblem& problem) const;
    core::Progress progressOf(std::size_t part, std::size_t parts) const;
    std::vector<bool> storeNewRows(problems::MarkedProblem& problem,
                                   std::vector<judge::ClassRow>& rows, bool isLate);
    void store(const problems::MarkedProblem& problem, judge::ClassRow row);

    Gradebook& gradebook_;
    problems::ClassRun run_; // as it was at the start, but for the ids
    Context context_;
};

} // namespace mohreh::engines
