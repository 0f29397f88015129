#include "core/input_error.h"
#include "core/text.h"
#include "problems/all_problems.h"
#include "problems/output_only.h"
#include "problems/wall_answer.h"
#include "problems/wall_cases.h"
#include "problems/wall_mistakes.h"

#include <numeric>

namespace mohreh::problems {

using wall::RobotTask;

namespace {

// Each contestant was given a Δ of their own, so a program may be right for another.
class OtherModulus final : public Diagnosis {
public:
    explicit OtherModulus(std::int64_t modulus) : modulus_(modulus) {}

    std::vector<Symptom> symptomsOf(const Trial& trial) const override {
        if (!trial.run.succeeded())
            return Diagnosis::symptomsOf(trial);
        return {{.kind = core::tr("it takes the remainder by another Δ"),
                 .mistake = {core::tr("it is right for Δ = {0}, which is not this problem's"),
                             modulus_}}};
    }

private:
    std::int64_t modulus_;
};

class RobotProblem final : public WallProblem {
public:
    RobotProblem(const Task& task, const std::stop_token& stop)
        : WallProblem(task, stop), part_(partOf(task.problem)), contest_(task.wall.robot(part_)),
          delta_(task.wall.delta), largest_(task.largest == 0 ? contest_.size : task.largest) {
        const auto most = static_cast<int>(contest_.colours);
        // The contest's own case; tiny ones; one colour; and the sizes from which rand overflows.
        for (const auto& [size, colours] : {std::pair(contest_.size, most),
                                            {1, 1},
                                            {2, 2},
                                            {3, 3},
                                            {4, 12},
                                            {5, 1},
                                            {6, 4},
                                            {7, 5},
                                            {9, 7},
                                            {46, 11},
                                            {48, 7},
                                            {49, 5},
                                            {58, 12},
                                            {59, 7},
                                            {largest_, most}}) {
            const std::string input = inputFor(size, std::min(colours, most));
            if (size <= largest_ && std::ranges::count(fixed_, input) == 0)
                fixed_.push_back(input);
        }
    }

    const std::vector<std::string>& fixedCases() const override { return fixed_; }

    // Part A has so few cases that it must reach all of them.
    std::string randomCase(std::mt19937_64& random, double size) const override {
        const bool isAnySize = random() % 10 == 0 || (!isPartB() && size == 1);
        const int most = isAnySize ? largest_ : std::min(largest_, 4 + static_cast<int>(20 * size));
        const auto side = static_cast<int>(1 + random() % most);
        return inputFor(side, static_cast<int>(1 + random() % contest_.colours));
    }

    std::string answer(const std::string& input) const override {
        const RobotTask task = taskIn(input);
        return wall::decimal(wall::runRobot(task)->asked(task.part) % delta_) + '\n';
    }

    std::string caseOf(const std::string& typed) const override { return textOf(taskIn(typed)); }

    void offerSimplerCases(const std::string& input, const Take& take) const override {
        const RobotTask task = taskIn(input);
        const auto colours = static_cast<int>(task.colours);
        for (int size = 1; size < task.size; ++size) {
            if (take(inputFor(size, colours)))
                return;
        }
        for (int fewer = 1; isPartB() && fewer < colours; ++fewer) {
            if (take(inputFor(task.size, fewer)))
                return;
        }
    }

    std::unique_ptr<Diagnosis> diagnose(std::span<const Trial> trials) const override {
        const std::int64_t modulus = modulusOf(trials);
        if (modulus > 0 && std::cmp_not_equal(modulus, delta_))
            return std::make_unique<OtherModulus>(modulus);
        return ModelledProblem::diagnose(trials);
    }

    std::vector<KnownMistake> knownMistakes() const override {
        std::vector<KnownMistake> known = wallMistakes(part_);
        known.push_back({unreduced, core::tr("it is not reduced modulo Δ")});
        return known;
    }

    std::optional<std::string> misread(const std::string& input, Mistakes made) const override {
        const RobotTask task = taskIn(input);
        if (task.size > WallVariant::mostRobotSize)
            return std::nullopt;
        const std::int64_t sum = robotSum(task, made);
        const bool stays = (made & unreduced) != 0 || std::cmp_less(std::abs(sum), delta_);
        return fmt::format("{}\n", stays ? sum : sum % static_cast<std::int64_t>(delta_));
    }

    Comparison compare(const Trial& trial, Mistakes made) const override {
        return compareRobots(taskIn(trial.test.input), made);
    }

private:
    static constexpr Mistakes unreduced = 1 << 30;

    // The one number by which every output is the right sum's remainder, if several cases show it.
    std::int64_t modulusOf(std::span<const Trial> trials) const {
        std::int64_t modulus = 0;
        std::int64_t largest = 0;
        int reduced = 0;
        for (const Trial& trial : trials) {
            if (!trial.run.succeeded() || !trial.test.file.isEmpty())
                continue;
            const auto output = core::parseNumber<std::int64_t>(core::trimmed(trial.run.output));
            if (!output || *output < 0)
                return 0;
            const RobotTask task = taskIn(trial.test.input);
            const auto exact = static_cast<std::int64_t>(wall::runRobot(task)->asked(task.part));
            modulus = std::gcd(modulus, exact - *output);
            largest = std::max(largest, *output);
            reduced += exact != *output ? 1 : 0;
        }
        return reduced >= 5 && modulus > std::max<std::int64_t>(largest, 100) ? modulus : 0;
    }

    bool isPartB() const { return part_ == wall::ContestPart::B; }
    RobotTask taskIn(const std::string& input) const {
        return robotTaskIn(input, isPartB(), contest_.rand);
    }
    std::string inputFor(int size, int colours) const {
        return textOf(RobotTask{contest_.part, size, static_cast<wall::Colour>(colours)});
    }

    wall::ContestPart part_;
    RobotTask contest_;
    std::uint64_t delta_;
    int largest_;
    std::vector<std::string> fixed_;
};

} // namespace

std::string textOf(const RobotTask& task) {
    if (task.part == RobotTask::Part::A)
        return fmt::format("{}\n", task.size);
    return fmt::format("{} {}\n", task.size, task.colours);
}

RobotTask robotTaskIn(const std::string& input, bool partB, const wall::Rand& rand) {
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
            static_cast<wall::Colour>(colours), rand};
}

std::unique_ptr<Problem> robotProblem(const Task& task, const std::stop_token& stop) {
    return std::make_unique<RobotProblem>(task, stop);
}

} // namespace mohreh::problems
