#pragma once

#include "judge/matching.h"
#include "problems/judge_names.h"

#include <random>

namespace mohreh::problems {

// A set of a problem's known mistakes. Each is one bit.
using Mistakes = std::uint32_t;

struct KnownMistake {
    Mistakes bit = 0;
    // Empty for a habit: a way of writing that is right, but changes what a mistake leads to.
    core::Message description = {};
    Mistakes excludes = 0; // those that no program makes together with it
};

// The output of a program that makes these mistakes. None if the case is too large to tell.
using Misread = std::function<std::optional<std::string>(const std::string& input, Mistakes)>;

struct Observation {
    std::string input;
    std::string output;
};

// Each set of up to `most` that a program can make, the smaller ones first.
std::vector<Mistakes> combinationsOf(std::span<const KnownMistake> known, int most);

struct Fit {
    Mistakes made = 0;
    Mistakes sure = 0; // of those, the ones that no other explanation of that size does without
};

// The fewest mistakes that give every output that was seen.
Fit fitMistakes(std::span<const KnownMistake> known, int mostAtOnce, const Misread& misread,
                std::vector<Observation> observations);

// A problem of ours: fixed cases, then random ones, and a model of the ways to get it wrong.
class ModelledProblem : public Problem {
public:
    std::string caseAt(int index, std::uint64_t seed) const final;
    std::vector<std::string> traps() const final { return fixedCases(); }
    std::unique_ptr<Diagnosis> diagnose(std::span<const Trial> trials) const override;

    // The samples, and then the cases that aim at known traps.
    virtual const std::vector<std::string>& fixedCases() const = 0;
    // `size` grows from 0 to 1 over a run.
    virtual std::string randomCase(std::mt19937_64& random, double size) const = 0;

    virtual std::vector<KnownMistake> knownMistakes() const = 0;
    virtual int mostMistakesAtOnce() const { return 2; }
    // As `Misread`. It throws core::InputError for a case that is not valid.
    virtual std::optional<std::string> misread(const std::string& input, Mistakes made) const = 0;
    // With no mistakes, the program's board is not known.
    virtual Comparison compare(const Trial& trial, Mistakes made) const = 0;

    // How many numbers an answer is, or 0 if it is something else.
    virtual int numbersInAnswer() const { return 1; }
    // Without the prompts before it.
    std::string answerIn(const std::string& output) const;
    // Of the mistakes together.
    virtual std::vector<core::Message> notesOn(Mistakes /*made*/) const { return {}; }
};

// The whole numbers in a text, as they are written.
std::vector<std::string> numbersIn(const std::string& text);

} // namespace mohreh::problems
