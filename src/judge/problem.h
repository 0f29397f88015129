#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

namespace mohreh::judge {

// A fault of ours or of the set-up, such as a missing compiler. It is never a verdict.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Limits {
    double seconds = 10;
    std::size_t megabytes = 1024;
};

// A way to misread the problem, and the output that it leads to.
struct Mistake {
    std::string description;
    std::function<std::string(const std::string& input)> output;
    // For a problem with only a final answer: the steps that go right before the first wrong one.
    std::function<int(const std::string& input)> rightSteps = {};
};

// A contest problem. Any thread may call it.
class Problem {
public:
    virtual ~Problem() = default;

    // The samples, and then the cases that aim at known traps.
    virtual const std::vector<std::string>& fixedCases() const = 0;
    // `size` grows from 0 to 1 over a run.
    virtual std::string randomCase(std::mt19937_64& random, double size) const = 0;
    // Throws core::InputError for a case that is not valid.
    virtual std::string answer(const std::string& input) const = 0;
    // Valid cases that are simpler than this one, the boldest first.
    virtual std::vector<std::string> simplerCases(const std::string& input) const = 0;
    virtual std::vector<Mistake> mistakes() const = 0;

    // The same index and seed give the same case, however many cases there are.
    std::string caseAt(int index, std::uint64_t seed) const;
};

enum class ProblemKind { Othello, Chess, WallA, WallB, WallC };
inline constexpr std::array<const char*, 5> problemNames{"othello", "chess", "wall-a", "wall-b",
                                                         "wall-c"};

constexpr Limits usualLimits(ProblemKind kind) {
    return kind == ProblemKind::Othello ? Limits{0.5, 256} : Limits();
}

// `largest` bounds a wall's n; 0 gives the usual.
std::unique_ptr<Problem> makeProblem(ProblemKind kind, int largest = 0);

std::unique_ptr<Problem> othelloProblem();
// With `showsPositions`, each operation's output is followed by a line with the whole board.
std::unique_ptr<Problem> chessProblem(bool showsPositions);
std::unique_ptr<Problem> robotProblem(bool partB, int largest);
std::unique_ptr<Problem> bestScoreProblem(int largest);

} // namespace mohreh::judge
