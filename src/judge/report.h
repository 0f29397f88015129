#pragma once

#include "judge/comparison.h"
#include "judge/scoring.h"

#include <QString>

#include <span>

namespace mohreh::judge {

enum class Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    Interrupted, // before any case had failed
    CompileError,
    Skipped,
    CheckerError, // the checker failed on its output, so its mark is not known
};
inline constexpr std::array verdictNames{"accepted",      "wrong-answer",  "time-limit",
                                         "memory-limit",  "runtime-error", "interrupted",
                                         "compile-error", "skipped",       "checker-error"};

constexpr const char* nameOf(Verdict verdict) {
    return verdictNames.at(static_cast<std::size_t>(verdict));
}

// For people.
core::Message titleOf(Verdict verdict);

struct Case {
    std::string input;
    std::string expected;
    QString file = {}; // of the input, in a pack
    int index = -1;    // in that pack
};

// One thing that is wrong with a program, and a small case that shows it.
struct Fault {
    Verdict verdict = Verdict::WrongAnswer;
    Case failed = {};
    std::string actual = {};
    core::Message mistake = {}; // empty if it is not known
    core::Message kind = {};    // the mistake without its particulars, as others may make it too
    std::vector<core::Message> notes = {};
    std::string errors = {}; // what the program wrote to standard error
    Comparison comparison = {};
    int line = 0;             // of the source, if an exception or a sanitizer names one
    bool hidesAnswer = false; // the expected output is a contest's answer, for those who ask for it

    // The mistake as a sentence with no full stop; or else the verdict.
    QString headline() const;
    // The notes, and under them the program's own words.
    std::string details() const;
};

// How one case went.
struct CaseResult {
    int number = 0;    // from 1
    QString file = {}; // in a pack
    Verdict verdict = Verdict::Accepted;
    int milliseconds = 0;
    int kilobytes = 0; // 0 if the system does not tell
};

struct Report {
    QString name = {}; // of the file, in a class
    Verdict verdict = Verdict::Accepted;
    int cases = 0; // that were run
    int passed = 0;
    int total = 0;
    bool stopped = false;
    bool lacksTool = false;         // it was skipped for want of a compiler or an interpreter
    std::vector<Fault> faults = {}; // the gravest first
    std::vector<core::Message> notes = {};
    int firstFailure = 0; // the number of that case, from 1
    // Out of 100. None unless a mark was asked for, and every case that can change it was run.
    std::optional<double> mark = {};
    std::optional<double> score = {}; // in the package's own points
    std::vector<Subtask> subtasks = {};
    bool wasUnconfined = false;
    std::vector<CaseResult> results = {}; // in order; of a long run, the first thousand
    std::string source = {};              // the program's main file, as it was judged
    int compilersLine = 0;

    // Those that are known, with semicolons between them.
    std::string mistakes() const;
    // On one line, without a compiler's or a program's own words. A fault with no name is
    // described too.
    std::string summaryOfNotes() const;
};

struct CompileError;
Report reportOf(const CompileError& error, const QString& sourcePath);

struct MistakeCount {
    core::Message kind;
    int programs = 0;
};

// The commonest first.
std::vector<MistakeCount> commonMistakes(std::span<const Report* const> reports);

} // namespace mohreh::judge
