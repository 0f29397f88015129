#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"
#include "judge/problem.h"
#include "judge/wall_cases.h"
#include "judge/wall_readings.h"

#include <algorithm>

namespace mohreh::judge {
namespace {

using wall::RobotTask;

class RobotProblem final : public Problem {
public:
    RobotProblem(bool partB, int largest) : partB_(partB), largest_(largest) {
        // The problem's own case; tiny ones; one colour; and the sizes from which rand overflows.
        for (const auto& [size, colours] : {std::pair(50, 12),
                                            {1, 1},
                                            {2, 2},
                                            {3, 3},
                                            {4, 12},
                                            {5, 1},
                                            {6, 4},
                                            {7, 5},
                                            {9, 7},
                                            {46, 11},
                                            {58, 12},
                                            {59, 7},
                                            {64, 13},
                                            {largest, 12}}) {
            if (size <= largest && std::ranges::count(fixed_, textOf(size, colours)) == 0)
                fixed_.push_back(textOf(size, colours));
        }
    }

    const std::vector<std::string>& fixedCases() const override { return fixed_; }

    std::string randomCase(std::mt19937_64& random, double size) const override {
        const int most =
            random() % 10 == 0 ? largest_ : std::min(largest_, 4 + static_cast<int>(20 * size));
        const auto side = static_cast<int>(1 + random() % most);
        return textOf(side, static_cast<int>(2 + random() % 15));
    }

    std::string answer(const std::string& input) const override {
        const RobotTask task = robotTaskIn(input, partB_);
        return wall::decimal(wall::runRobot(task)->asked(task.part) % wall::problemDelta) + '\n';
    }

    std::vector<std::string> simplerCases(const std::string& input) const override {
        const RobotTask task = robotTaskIn(input, partB_);
        const auto colours = static_cast<int>(task.colours);
        std::vector<std::string> cases;
        for (int size = 1; size < task.size; ++size)
            cases.push_back(textOf(size, colours));
        for (int fewer = 1; partB_ && fewer < colours; ++fewer)
            cases.push_back(textOf(task.size, fewer));
        return cases;
    }

    std::vector<Mistake> mistakes() const override {
        using enum WallFault;
        std::vector<Mistake> all;
        for (const WallFault fault :
             {AbsoluteRand, NonNegativeRand, UnsignedRand, StepsFromZero, UpsideDown, Transposed,
              partB_ ? KeepsEmptyColumns : NumbersFromOne, partB_ ? OffsetStays : NoFirstState}) {
            const auto play = [partB = partB_](const std::string& input, WallFault reading) {
                return playRobot(robotTaskIn(input, partB), reading);
            };
            all.push_back({describe(fault),
                           [=](const std::string& input) {
                               return std::to_string(play(input, fault).answer) + '\n';
                           },
                           [=](const std::string& input) {
                               const auto right = play(input, None).terms;
                               const auto wrong = play(input, fault).terms;
                               return std::max(
                                   0, static_cast<int>(std::ranges::mismatch(right, wrong).in1 -
                                                       right.begin()) -
                                          1);
                           }});
        }
        return all;
    }

private:
    std::string textOf(int size, int colours) const {
        return partB_ ? fmt::format("{} {}\n", size, colours) : fmt::format("{}\n", size);
    }

    bool partB_;
    int largest_;
    std::vector<std::string> fixed_;
};

} // namespace

RobotTask robotTaskIn(const std::string& input, bool partB) {
    const std::string text = core::cleaned(input);
    const auto words = core::split(text, " \t\r\n");
    const auto number = [&](std::size_t index) {
        return words.size() == (partB ? 2 : 1) ? core::parseNumber<int>(words[index]).value_or(0)
                                               : 0;
    };
    const int colours = partB ? number(1) : 1;
    if (number(0) < 1 || number(0) > wall::maxRobotSize || colours < 1) {
        throw core::InputError(
            1, (partB ? core::tr("a case is n, from 1 to {0}, and the number of colours")
                      : core::tr("a case is n, from 1 to {0}"))
                   .with(wall::maxRobotSize));
    }
    return {partB ? RobotTask::Part::B : RobotTask::Part::A, number(0),
            static_cast<wall::Colour>(colours)};
}

std::unique_ptr<Problem> robotProblem(bool partB, int largest) {
    return std::make_unique<RobotProblem>(partB, largest);
}

} // namespace mohreh::judge
