#pragma once

#include "judge/tester.h"

#include <atomic>

namespace mohreh::judge {

// Takes one program through its cases, and gives its report. It throws what a Tester throws, but
// for a stop, after which the report has what was seen.
class Series {
public:
    // A mark needs every case that can change it. A student who is waiting needs the first faults
    // soon, so that run ends after some seconds of time-outs, and has no mark.
    enum class Aim { Mark, Faults };

    Series(Judge& judge, const QStringList& command, const ProgramOptions& options, Aim aim,
           core::Progress progress);

    // It gives false at the first time-out, and `run` then goes on from there.
    bool runUntilTimeOut(int threads);
    void run(int threads);
    Report report(double shrinkingSeconds);

private:
    void runOn(int threads, bool pausesAtTimeOut);
    void work(bool pausesAtTimeOut);
    std::optional<int> nextCase(bool pausesAtTimeOut);
    void record(int index, Trial trial);
    void addMark(Report& report) const;

    Tester tester_;
    Aim aim_;
    core::Progress progress_;
    std::optional<Report> withoutCases_;

    std::mutex mutex_;
    int next_ = 0;
    bool isOver_ = false;
    bool isStopped_ = false;
    std::vector<std::optional<Grade>> grades_;
    std::vector<CaseResult> results_;
    std::vector<bool> canChangeMark_; // empty while all cases are to be run
    int passed_ = 0;
    int failed_ = 0;
    double slowSeconds_ = 0;
    int firstFailure_ = std::numeric_limits<int>::max();
    std::map<int, Trial> kept_; // for the diagnosis
    std::size_t bytesKept_ = 0;
};

} // namespace mohreh::judge
