#pragma once

#include "judge/report.h"
#include "judge/run/crash.h"

#include <functional>

namespace mohreh::judge {

// One run of a program on one case.
struct Trial {
    Case test;
    Run run = {};
    Verdict verdict = Verdict::Accepted;
    Grade grade = {};
    Crash exception = {};
    std::vector<core::Message> comments = {}; // of a problem's own checker

    CaseResult result(int number) const;
};

// Runs the program on another case. It throws what a Tester throws.
using TryCase = std::function<Trial(const std::string& input)>;

// One way in which a trial went wrong. Equal ones, in any trials, come from one fault.
struct Symptom {
    Verdict verdict = Verdict::WrongAnswer;
    core::Message kind = {};    // empty if it is not known
    core::Message mistake = {}; // the same with its particulars, if it has any
    int line = 0;               // of the source
    bool isMinor = false;       // the program's answers may be right all the same
    int detail = 0;             // for the diagnosis that gave it

    bool operator==(const Symptom& other) const {
        return verdict == other.verdict && kind == other.kind && line == other.line;
    }
};

// Explains one program's failures. This one knows only what holds for any problem.
class Diagnosis {
public:
    virtual ~Diagnosis() = default;

    // At least one, for a trial that failed.
    virtual std::vector<Symptom> symptomsOf(const Trial& trial) const;
    // False saves running a case that cannot show it.
    virtual bool mayShow(const std::string& /*input*/, const Symptom& /*symptom*/) const {
        return true;
    }
    virtual Comparison compare(const Trial& /*trial*/, const Symptom& /*symptom*/,
                               const TryCase& /*tryCase*/) const {
        return {};
    }
    // On the program as a whole.
    virtual std::vector<core::Message> notes() const { return {}; }
};

} // namespace mohreh::judge
