#include "problems/wall_answer.h"

#include "core/text.h"
#include "judge/error.h"
#include "problems/wall_cases.h"
#include "problems/wall_mistakes.h"

#include <QRegularExpression>

#include <set>

namespace mohreh::problems {
namespace {

using core::Message;
using wall::ContestPart;

// The most that we accept as the chance that an unrelated wrong answer fits one that was tried.
constexpr double mostChanceOfOne = 0.02;
constexpr double mostChanceOfTwo = 0.01;

class Instance {
public:
    Instance(const Task& task, const std::stop_token& stop)
        : part_(partOf(task.problem)), variant_(task.wall), stop_(stop),
          known_(wallMistakes(part_)) {}

    std::optional<std::int64_t> exact(Mistakes made) {
        if (stop_.stop_requested())
            throw core::Cancelled();
        if (!exact_.contains(made)) {
            if (part_ != ContestPart::C)
                exact_[made] = robotSum(variant_.robot(part_), made);
            else if (made == 0)
                exact_[made] = provenBestScore(variant_.wallC(), stop_);
            else
                exact_[made] = bestScore(variant_.wallC(), made);
        }
        return exact_[made];
    }

    // As C takes it, which leaves an overflowed sum negative.
    std::int64_t reduced(std::int64_t value) const {
        return variant_.delta > std::numeric_limits<std::int64_t>::max()
                   ? value
                   : value % static_cast<std::int64_t>(variant_.delta);
    }

    std::int64_t answer() {
        if (!exact(0))
            throw Error(
                core::tr("part C's best score cannot be proven, so no answer can be judged"));
        return reduced(*exact(0));
    }

    void explain(std::int64_t given, Fault& fault) {
        const bool isUnreduced = given > 0 && reduced(given) != given;
        const Message unreduced = core::tr("it is not reduced modulo Δ");
        const std::vector<Mistakes> fitting = mistakesThatGive(given, isUnreduced);
        if (isUnreduced && reduced(given) == answer())
            fault.kind = fault.mistake = unreduced;
        else if (isUnreduced && fitting.empty())
            fault.notes.emplace_back(
                core::tr("Neither this number nor its remainder is the answer."));
        for (const Mistakes made : fitting) {
            fault.kind = fault.kind.empty()
                             ? describe(made)
                             : Message(core::tr("{0}; or {1}"), fault.kind, describe(made));
            fault.mistake =
                isUnreduced ? Message(core::tr("{0}; and {1}"), fault.kind, unreduced) : fault.kind;
        }
        const Mistakes made = fitting.empty() ? 0 : fitting.front();
        if (std::popcount(made) == 2)
            fault.mistake = {core::tr("probably two mistakes at once: {0}"), fault.mistake};
        fault.comparison = part_ == ContestPart::C ? compareWalls(variant_.wallC(), made)
                                                   : compareRobots(variant_.robot(part_), made);
    }

private:
    // Single mistakes if any fits, or else the one pair that does.
    std::vector<Mistakes> mistakesThatGive(std::int64_t given, bool isUnreduced) {
        std::set<std::int64_t> tried;
        for (const int count : {1, 2}) {
            std::vector<Mistakes> fitting;
            for (const Mistakes made : combinationsOf(known_, count)) {
                if (std::popcount(made) != count || !allMatter(made))
                    continue;
                const std::int64_t value = isUnreduced ? *exact(made) : reduced(*exact(made));
                tried.insert(value);
                if (value == given)
                    fitting.push_back(made);
            }
            const double range = std::max(static_cast<double>(variant_.delta),
                                          isUnreduced ? static_cast<double>(given) : 0);
            const double chance = static_cast<double>(tried.size()) / range;
            if (chance > (count == 1 ? mostChanceOfOne : mostChanceOfTwo))
                break;
            if (fitting.size() == 1 || (count == 1 && !fitting.empty()))
                return fitting;
        }
        return {};
    }

    bool allMatter(Mistakes made) {
        return exact(made) && exact(made) != exact(0) &&
               std::ranges::none_of(known_, [&](const KnownMistake& mistake) {
                   return (made & mistake.bit) != 0 && exact(made & ~mistake.bit) == exact(made);
               });
    }

    Message describe(Mistakes made) const {
        Message text;
        for (const KnownMistake& mistake : known_) {
            if ((made & mistake.bit) != 0)
                text = text.empty() ? mistake.description
                                    : Message(core::tr("{0}; and {1}"), text, mistake.description);
        }
        return text;
    }

    ContestPart part_;
    WallVariant variant_;
    std::stop_token stop_;
    std::vector<KnownMistake> known_;
    std::map<Mistakes, std::optional<std::int64_t>> exact_;
};

} // namespace

ContestPart partOf(ProblemKind problem) {
    if (problem == ProblemKind::WallA)
        return ContestPart::A;
    return problem == ProblemKind::WallB ? ContestPart::B : ContestPart::C;
}

std::string contestInput(const Task& task) {
    const ContestPart part = partOf(task.problem);
    return part == ContestPart::C ? textOf(task.wall.wallC()) : textOf(task.wall.robot(part));
}

std::string smallestInput(ProblemKind problem) {
    if (problem == ProblemKind::WallC)
        return "1\n0\n";
    return problem == ProblemKind::WallA ? "1\n" : "1 1\n";
}

std::int64_t contestAnswer(const Task& task, const std::stop_token& stop) {
    return Instance(task, stop).answer();
}

Report checkAnswer(const std::string& typed, const Task& task, const std::stop_token& stop) {
    static const QRegularExpression grouped("^-?[0-9]{1,3}([, '][0-9]{3})+$");
    std::string digits = core::cleaned(typed);
    if (grouped.match(QString::fromStdString(digits)).hasMatch())
        std::erase_if(digits, [](char letter) { return letter != '-' && letter < '0'; });
    if (!core::isInteger(digits))
        throw Error({core::tr("an answer is a whole number, and {0} is not"), core::quoted(typed)});
    Instance instance(task, stop);
    const std::int64_t right = instance.answer();
    const auto given = core::parseNumber<std::int64_t>(digits);
    if (given == right)
        return {.cases = 1, .passed = 1, .total = 1};

    Fault fault{.failed = {contestInput(task), fmt::format("{}\n", right)},
                .actual = digits + '\n',
                .hidesAnswer = true};
    instance.explain(given.value_or(std::numeric_limits<std::int64_t>::max()), fault);
    return {.verdict = Verdict::WrongAnswer,
            .cases = 1,
            .total = 1,
            .faults = {fault},
            .firstFailure = 1};
}

} // namespace mohreh::problems
