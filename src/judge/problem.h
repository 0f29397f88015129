#pragma once

#include "judge/diagnosis.h"
#include "judge/run/toolchains/toolchain.h"

#include <functional>
#include <memory>

namespace mohreh::judge {

class Problem;
class Sandbox;
class Tester;

// Runs a solution that is a module, and no whole program.
struct Driver {
    ExtraFiles files;
    Language language;
    const Problem* problem; // whose answers it prints
};

// A contest problem. Any thread may call it. Its methods may throw Error and core::Cancelled.
class Problem {
public:
    virtual ~Problem() = default;

    virtual Limits usualLimits() const { return {}; }
    // The same index and seed give the same case. Two indices may give the same one.
    virtual std::string caseAt(int index, std::uint64_t seed) const = 0;
    // Throws core::InputError for a case that is not valid.
    virtual std::string answer(const std::string& input) const = 0;

    // A case that a person has typed, in the very form that a program may expect. Throws the same.
    virtual std::string caseOf(const std::string& typed) const {
        return typed.ends_with('\n') ? typed : typed + '\n';
    }
    // Whether its answer is the very one that a contest asks for.
    virtual bool isSecret(const std::string& /*input*/) const { return false; }
    // None for a source that is a whole program.
    virtual std::optional<Driver> driverFor(const Source& /*source*/) const { return {}; }
    // A contest may take a form of solution that is not run on cases. None for any other.
    virtual std::optional<Report> judgeWithoutCases(Tester& /*tester*/) const { return {}; }

    // Or it may take a text file that holds only the answer. The second is for such a file.
    virtual bool isAnswerFile(const Source& /*file*/) const { return false; }
    virtual Report judgeAnswerFile(const Source& /*file*/) const { return {}; }
    // Of a problem with several parts, which one a path in a student's folder names.
    enum class NamedPart { None, This, PerhapsAnother, Another };
    virtual NamedPart partNamedBy(const QString& /*path*/) const { return NamedPart::None; }
    // Offers valid cases that are simpler than this one, the boldest first, until `take` gives
    // true. Offering the case itself only asks whether to go on.
    using Take = std::function<bool(const std::string& input)>;
    virtual void offerSimplerCases(const std::string& input, const Take& take) const = 0;

    // Where a case is a game: the first step at which the program is seen to go wrong, by trying it
    // on the game's beginnings. None if it is right on all of them.
    virtual std::optional<Comparison> firstWrongStep(const Trial& /*whole*/,
                                                     const TryCase& /*tryCase*/) const {
        return {};
    }
    // The cases that tell known mistakes apart. They are run before any mistake is named.
    virtual std::vector<std::string> traps() const { return {}; }
    // From all that one program was seen to do. The problem must outlive the result.
    virtual std::unique_ptr<Diagnosis> diagnose(std::span<const Trial> /*trials*/) const {
        return std::make_unique<Diagnosis>();
    }
};

// The sandbox is for a problem that runs programs of its own, and outlives it.
using ProblemMaker = std::function<std::unique_ptr<Problem>(Sandbox&, const std::stop_token&)>;

} // namespace mohreh::judge
