#pragma once

#include "judge/judge.h"

namespace mohreh::judge {

// Runs one program on a problem's cases. It throws what a Program and a Judge throw.
class Tester {
public:
    // An empty command stands for the problem's own answers. The judge must outlive it.
    Tester(Judge& judge, const QStringList& command, ProgramOptions options = {});

    const Judge& judge() const { return judge_; }
    CaseList& cases() const { return *cases_; }
    const Problem& problem() const { return cases_->problem(); }
    const Limits& limits() const { return limits_; }

    bool hasProgram() const { return program_ != nullptr; }
    std::string listing() const { return program_ ? program_->source().listing() : ""; }
    bool sourceReadsInput() const { return program_ && program_->source().readsInput(); }

    // Any thread may call these three.
    Run run(const Case& test) const;
    Trial attempt(const Case& test) const;
    Trial attempt(const std::string& input) const;

    // With room for all that a program prints about its own steps, on both streams.
    Run runForTrace(const Case& test) const;

    Fault faultOf(const Trial& trial, const Symptom& symptom) const;
    // Runs the fault's case under the sanitizers, and adds what they find. What they find on a
    // case that `passed` too is no explanation, and is only noted.
    void addSanitizerFinding(Fault& fault, const Case* passed = nullptr);
    // For a trial that failed because the program uses files where the problem has none, or the
    // reverse. It runs the case again to be sure.
    std::optional<Symptom> symptomOfFiles(const Trial& trial) const;

private:
    void addGrader(const Source& source, ProgramOptions& options) const;
    Request requestFor(const Case& test) const;
    void quoteLine(int line, Fault& fault) const;

    Judge& judge_;
    CaseList* cases_;
    Limits limits_;
    std::unique_ptr<Program> program_;
};

} // namespace mohreh::judge
