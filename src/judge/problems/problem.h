#pragma once

#include "judge/matching.h"
#include "judge/problems/diagnosis.h"
#include "judge/settings.h"

#include <functional>
#include <memory>
#include <random>

namespace mohreh::judge {

// A contest problem. Any thread may call it. Its methods may throw Error and core::Cancelled.
class Problem {
public:
    virtual ~Problem() = default;

    // The same index and seed give the same case. Two indices may give the same one.
    virtual std::string caseAt(int index, std::uint64_t seed) const = 0;
    // Throws core::InputError for a case that is not valid.
    virtual std::string answer(const std::string& input) const = 0;
    // Sets the verdict of a run that succeeded, and perhaps its comments.
    virtual void judge(Trial& trial) const;

    // Offers valid cases that are simpler than this one, the boldest first, until `take` gives
    // true. Offering the case itself only asks whether to go on.
    using Take = std::function<bool(const std::string& input)>;
    virtual void offerSimplerCases(const std::string& input, const Take& take) const = 0;

    // The cases that tell known mistakes apart, for a diagnosis that has seen too few.
    virtual std::vector<std::string> traps() const { return {}; }
    // From all that one program was seen to do. The problem must outlive the result.
    virtual std::unique_ptr<Diagnosis> diagnose(std::span<const Trial> trials) const;
};

// With `asChessModule`, each operation's output is followed by a line with the whole board.
std::unique_ptr<Problem> makeProblem(const Settings& settings, const std::stop_token& stop = {},
                                     bool asChessModule = false);

} // namespace mohreh::judge
