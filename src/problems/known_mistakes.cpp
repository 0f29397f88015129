#include "problems/known_mistakes.h"

#include "core/hash.h"
#include "core/input_error.h"

#include <QRegularExpression>

#include <fmt/ranges.h>

#include <bit>

namespace mohreh::problems {
namespace {

constexpr std::size_t mostObservations = 150;
constexpr std::size_t longestObservedInput = 20'000;

bool canBeMade(std::span<const KnownMistake> known, Mistakes made) {
    return std::ranges::none_of(known, [made](const KnownMistake& mistake) {
        return (made & mistake.bit) != 0 && (made & mistake.excludes & ~mistake.bit) != 0;
    });
}

using Outputs = std::vector<std::optional<std::string>>;

Outputs outputsFor(const Misread& misread, std::span<const Observation> observations,
                   Mistakes made) {
    Outputs outputs;
    for (const Observation& seen : observations)
        outputs.push_back(misread(seen.input, made));
    return outputs;
}

bool gives(const std::optional<std::string>& output, const Observation& seen) {
    return output && sameOutput(*output, seen.output);
}

// How many more outputs are explained after than before. 0 if the program disagrees on any that
// changes, or if they are so few that it could be an accident.
int gainOf(const Outputs& before, const Outputs& after, std::span<const Observation> observations) {
    int gained = 0;
    for (std::size_t index = 0; index < observations.size(); ++index) {
        if (before[index] == after[index])
            continue;
        if (!gives(after[index], observations[index]))
            return 0;
        ++gained;
    }
    return gained >= 4 ? gained : 0;
}

// For a program that has an unknown fault too.
Mistakes fitInPart(std::span<const KnownMistake> known, const Misread& misread,
                   std::span<const Observation> observations) {
    for (Mistakes made = 0;;) {
        const Outputs before = outputsFor(misread, observations, made);
        Mistakes best = made;
        int bestGain = 0;
        for (const KnownMistake& mistake : known) {
            const Mistakes more = made | mistake.bit;
            if (more == made || !canBeMade(known, more))
                continue;
            const int gain = gainOf(before, outputsFor(misread, observations, more), observations);
            if (gain > bestGain) {
                bestGain = gain;
                best = more;
            }
        }
        if (best == made)
            return made;
        made = best;
    }
}

// Names the mistakes of a ModelledProblem that fit a program.
class ModelDiagnosis final : public Diagnosis {
public:
    ModelDiagnosis(const ModelledProblem& problem, std::span<const Trial> trials)
        : problem_(problem), known_(problem.knownMistakes()) {
        std::vector<Observation> observations;
        for (const Trial& trial : trials) {
            if (!hasAnswered(trial))
                continue;
            isSilent_ = isSilent_ && sameOutput(trial.run.output, "");
            observations.push_back({trial.test.input, problem_.answerIn(trial.run.output)});
        }
        isConstant_ = problem.numbersInAnswer() > 0 && observations.size() >= 10 &&
                      std::ranges::count(observations, observations[0].output,
                                         &Observation::output) == std::ssize(observations);
        if (isSilent_ || isConstant_)
            return;
        const Misread misread = std::bind_front(&ModelledProblem::misread, &problem);
        const Fit fit = fitMistakes(known_, problem.mostMistakesAtOnce(), misread, observations);
        made_ = fit.made;
        sure_ = fit.sure;
        // A number is seldom hit by chance, but True or False is.
        if (made_ == 0 && problem.numbersInAnswer() > 0)
            made_ = sure_ = fitInPart(known_, misread, observations);
    }

    std::vector<Symptom> symptomsOf(const Trial& trial) const override {
        if (!hasAnswered(trial))
            return Diagnosis::symptomsOf(trial);
        if (isSilent_)
            return {{.kind = core::tr("it prints nothing")}};
        if (isConstant_)
            return {{.kind = core::tr("it prints the same answer whatever the input is")}};
        std::vector<Symptom> symptoms = Diagnosis::symptomsOf(trial);
        if (!symptoms.front().kind.empty())
            return symptoms;
        const std::string answer = problem_.answerIn(trial.run.output);
        symptoms.clear();
        if (!sameOutput(answer, trial.test.expected)) {
            if (explains(trial))
                symptoms = mistakesShownBy(trial.test.input);
            if (symptoms.empty())
                symptoms.emplace_back();
        }
        if (numbersIn(answer).size() < numbersIn(trial.run.output).size() ||
            (answer != trial.run.output && hasWords(trial.run.output))) {
            symptoms.push_back({.kind = core::tr("it prints more than the answer, such as a prompt "
                                                 "or a label"),
                                .isMinor = true});
        }
        return symptoms.empty() ? std::vector<Symptom>(1) : symptoms;
    }

    bool mayShow(const std::string& input, const Symptom& symptom) const override {
        return symptom.detail == 0 || std::ranges::count(mistakesShownBy(input), symptom) > 0;
    }

    Comparison compare(const Trial& trial, const Symptom& symptom,
                       const TryCase& tryCase) const override {
        if (!isModelled(trial.test))
            return {};
        if (symptom.detail != 0)
            return problem_.compare(trial, made_);
        // A fault in the form of the answer shows at every step, and tells nothing of any.
        const bool isOfForm = hasAnswered(trial) && !symptom.kind.empty();
        std::optional<Comparison> step;
        if (!isOfForm)
            step = problem_.firstWrongStep(trial, tryCase);
        return step ? *step : problem_.compare(trial, 0);
    }

    std::vector<core::Message> notes() const override { return problem_.notesOn(sure_); }

private:
    bool hasAnswered(const Trial& trial) const {
        return trial.run.succeeded() && trial.exception.cause.empty() && isModelled(trial.test);
    }

    // A pack's case may be invalid, huge, or answered by other rules.
    bool isModelled(const Case& test) const {
        if (test.file.isEmpty())
            return true;
        try {
            return test.input.size() <= longestObservedInput &&
                   gives(problem_.misread(test.input, 0), {test.input, test.expected});
        } catch (const core::InputError&) {
            return false;
        }
    }

    static bool hasWords(const std::string& text) {
        return text.find_first_not_of("-0123456789 \t\r\n") != std::string::npos;
    }

    bool explains(const Trial& trial) const {
        return made_ != 0 && gives(problem_.misread(trial.test.input, made_),
                                   {"", problem_.answerIn(trial.run.output)});
    }

    // Those without which the output would be another, or else those that would each spoil it.
    std::vector<Symptom> mistakesShownBy(const std::string& input) const {
        const auto output = problem_.misread(input, made_);
        const auto right = problem_.misread(input, 0);
        std::vector<Symptom> needed;
        std::vector<Symptom> enough;
        for (const KnownMistake& mistake : known_) {
            if ((sure_ & mistake.bit) == 0 || mistake.description.empty() || output == right)
                continue;
            const Symptom symptom{.kind = mistake.description,
                                  .detail = static_cast<int>(mistake.bit)};
            if (problem_.misread(input, made_ & ~mistake.bit) != output)
                needed.push_back(symptom);
            else if (problem_.misread(input, mistake.bit) == output)
                enough.push_back(symptom);
        }
        return needed.empty() ? enough : needed;
    }

    const ModelledProblem& problem_;
    std::vector<KnownMistake> known_;
    Mistakes made_ = 0;
    Mistakes sure_ = 0;
    bool isSilent_ = true;
    bool isConstant_ = false;
};

} // namespace

std::vector<Mistakes> combinationsOf(std::span<const KnownMistake> known, int most) {
    std::vector<Mistakes> sets{0};
    for (const KnownMistake& mistake : known) {
        for (std::size_t index = 0, count = sets.size(); index < count; ++index) {
            if (std::popcount(sets[index]) < most && canBeMade(known, sets[index] | mistake.bit))
                sets.push_back(sets[index] | mistake.bit);
        }
    }
    std::ranges::stable_sort(sets, {}, [](Mistakes made) { return std::popcount(made); });
    return sets;
}

Fit fitMistakes(std::span<const KnownMistake> known, int mostAtOnce, const Misread& misread,
                std::vector<Observation> observations) {
    std::erase_if(observations, [&](const Observation& seen) { return !misread(seen.input, 0); });
    // Small cases rule a set out most cheaply, and wrong outputs most surely.
    std::ranges::stable_sort(observations, {},
                             [](const Observation& seen) { return seen.input.size(); });
    const auto right = std::ranges::stable_partition(observations, [&](const Observation& seen) {
        return !gives(misread(seen.input, 0), seen);
    });
    observations.erase(right.begin() + std::min(right.size(), mostObservations), right.end());
    std::optional<Fit> fit;
    for (const Mistakes made : combinationsOf(known, mostAtOnce)) {
        if (fit && std::popcount(made) > std::popcount(fit->made))
            break;
        const auto fits = [&](const Observation& seen) {
            return gives(misread(seen.input, made), seen);
        };
        if (std::ranges::all_of(observations, fits))
            fit = fit ? Fit{fit->made, fit->sure & made} : Fit{made, made};
    }
    return fit.value_or(Fit());
}

std::string ModelledProblem::caseAt(int index, std::uint64_t seed) const {
    const auto& fixed = fixedCases();
    if (index < std::ssize(fixed))
        return fixed[index];
    std::mt19937_64 random(core::scrambled(seed) + index);
    const auto later = static_cast<double>(index - std::ssize(fixed));
    return randomCase(random, std::min(1.0, later / 50));
}

std::string ModelledProblem::answerIn(const std::string& output) const {
    const std::vector<std::string> numbers = numbersIn(output);
    const int asked = numbersInAnswer();
    if (asked == 0 || std::ssize(numbers) < asked)
        return output;
    return fmt::format("{}\n", fmt::join(numbers.end() - asked, numbers.end(), " "));
}

std::unique_ptr<Diagnosis> ModelledProblem::diagnose(std::span<const Trial> trials) const {
    return std::make_unique<ModelDiagnosis>(*this, trials);
}

std::vector<std::string> numbersIn(const std::string& text) {
    static const QRegularExpression number("-?[0-9]+");
    std::vector<std::string> numbers;
    const QString decoded = QString::fromStdString(text);
    for (const QRegularExpressionMatch& match : number.globalMatch(decoded))
        numbers.push_back(match.captured().toStdString());
    return numbers;
}

} // namespace mohreh::problems
