#pragma once

#include "judge/problems/problem.h"
#include "judge/run/sandbox.h"

namespace mohreh::judge {

// Runs one program on a problem's cases. It throws what a Program and a Problem throw.
class Tester {
public:
    // An empty command stands for the problem's own answers. The problem must outlive it.
    Tester(const Problem& problem, const QStringList& command, const Limits& limits,
           Sandbox& sandbox, const ProgramOptions& options);

    const Problem& problem() const { return problem_; }
    const Limits& limits() const { return limits_; }

    bool sourceReadsInput() const { return program_ && program_->source().readsInput(); }

    // Any thread may call these two.
    Trial attempt(const Case& test) const;
    Trial attempt(const std::string& input) const;

    Fault faultOf(const Trial& trial, const Symptom& symptom) const;
    // Runs the fault's case under the sanitizers, and adds what they find. What they find on a
    // case that `passed` too is no explanation, and is only noted.
    void addSanitizerFinding(Fault& fault, const Case* passed = nullptr);

private:
    void quoteLine(int line, Fault& fault) const;

    const Problem& problem_;
    Limits limits_;
    std::unique_ptr<Program> program_;
};

} // namespace mohreh::judge
