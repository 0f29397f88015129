#include "core/hash.h"
#include "core/text.h"
#include "judge/error.h"
#include "judge/problems/all_problems.h"
#include "judge/run/sandbox.h"

#include <QRegularExpression>

#include <cmath>
#include <mutex>

namespace mohreh::judge {
namespace {

using core::Message;

constexpr std::size_t mostCaseBytes = 64 << 20;

// One of the programs that define the problem. Its failure is ours, and never a student's.
class Helper {
public:
    Helper(const QStringList& command, Message role, const Limits& limits,
           const std::stop_token& stop)
        : name_(command.value(0)), role_(std::move(role)), limits_(limits),
          sandbox_(Sandbox::Refuses::OtherPeoples, {}, stop) {
        if (command.isEmpty())
            return;
        try {
            program_ = sandbox_.prepare(command, limits);
        } catch (const StartError& error) {
            throw Error({core::tr("{0}: {1}"), role_, error.message});
        }
    }

    bool isGiven() const { return program_ != nullptr; }

    Run run(const std::string& input, const QStringList& arguments = {},
            const std::vector<std::string_view>& files = {}) const {
        if (!program_)
            throw Error({core::tr("{0} is missing"), role_});
        try {
            Request request{input, mostCaseBytes, arguments};
            for (const std::string_view file : files) {
                request.arguments << QString("file%1").arg(request.files.size());
                request.files[request.arguments.last()] = file;
            }
            return program_->run(request);
        } catch (const StartError& error) {
            throw Error({core::tr("{0}: {1}"), role_, error.message});
        }
    }

    [[noreturn]] void fail(const Run& run, const std::string& given) const {
        throw Error(name_, {core::tr("{0} fails on {1}. {2}\n{3}"), role_, core::quoted(given),
                            describeEnd(run, limits_), core::trimmed(run.errors)});
    }

private:
    QString name_;
    Message role_;
    Limits limits_;
    Sandbox sandbox_;
    std::unique_ptr<Program> program_;
};

// A slow and plain reference is the usual kind, so the student's limits do not bind it.
Limits limitsOfHelpers(const Settings& settings) {
    const Limits student = settings.limits();
    return {std::max(20.0, 2 * student.seconds), std::max<std::size_t>(2048, student.megabytes)};
}

class CustomProblem final : public Problem {
public:
    CustomProblem(const Settings& settings, const std::stop_token& stop)
        : cases_(settings.cases), seed_(settings.seed),
          largest_(settings.largest == 0 ? CustomPrograms::usualSize : settings.largest),
          reference_(settings.custom.reference, core::tr("the reference"),
                     limitsOfHelpers(settings), stop),
          generator_(settings.custom.generator, core::tr("the generator"),
                     limitsOfHelpers(settings), stop),
          checker_(settings.custom.checker, core::tr("the checker"), limitsOfHelpers(settings),
                   stop) {}

    // The sizes grow evenly, or by a constant factor if there are more of them than cases.
    std::string caseAt(int index, std::uint64_t seed) const override {
        const double done = cases_ == 1 ? 0 : std::min(1.0, index / (cases_ - 1.0));
        const double size = largest_ <= cases_
                                ? 1 + done * (largest_ - 0.001)
                                : std::max(index + 1.0, std::pow(largest_, done) + 0.5);
        return generate(seedAt(index, seed), static_cast<int>(std::min<double>(size, largest_)));
    }

    std::string answer(const std::string& input) const override {
        Run run = reference_.run(input);
        if (!run.succeeded())
            reference_.fail(run, input);
        return std::move(run.output);
    }

    // In testlib, 3 means that the checker itself, or the jury's answer, is at fault.
    void judge(Trial& trial) const override {
        if (!checker_.isGiven())
            return Problem::judge(trial);
        const Run run =
            checker_.run("", {}, {trial.test.input, trial.run.output, trial.test.expected});
        if (run.succeeded()) {
            trial.verdict = Verdict::Accepted;
            return;
        }
        // An output that it cannot parse may well make it throw, but not these.
        static const QRegularExpression ownFault(
            "^(Name|Attribute|Type|Syntax|Import|ModuleNotFound)Error");
        const std::string exception = exceptionIn(run.errors, {}).words;
        const bool isPlainRefusal = exception.empty() && (run.code == 1 || run.code == 2);
        const bool refusesAnswer = !acceptsAnswer(trial.test);
        if (run.end != Run::End::Exited || run.code == 3 || (refusesAnswer && !isPlainRefusal) ||
            QString::fromStdString(exception).contains(ownFault))
            checker_.fail(run, trial.test.input);
        trial.verdict = Verdict::WrongAnswer;
        const std::string words(core::trimmed(run.output.substr(0, 1000) + run.errors));
        trial.comments = {words.empty() ? Message(core::tr("The checker refuses it."))
                                        : Message(core::tr("The checker says: {0}"), words)};
        if (refusesAnswer)
            trial.comments.emplace_back(core::tr("It refuses the reference's own answer too."));
    }

    // Each round tries more seeds on every size, so that a large size cannot use up the time.
    void offerSimplerCases(const std::string& input, const Take& take) const override {
        const int size = sizeOf(input);
        int firstSeed = 0;
        for (const int lastSeed : {2, 10, 40, 150}) {
            for (std::int64_t smaller = 1; smaller <= size; smaller = nextSize(smaller, size)) {
                for (int index = firstSeed; index < lastSeed; ++index) {
                    const std::string other =
                        generate(seedAt(-1 - index, seed_), static_cast<int>(smaller));
                    const bool isSimpler = other.size() < input.size() ||
                                           (smaller < size && other.size() == input.size());
                    if (take(isSimpler ? other : input))
                        return;
                }
            }
            firstSeed = lastSeed;
        }
    }

private:
    // It fits any language's int.
    static int seedAt(int index, std::uint64_t seed) {
        return static_cast<int>(core::scrambled(core::scrambled(seed + 1) + index) % 1'000'000'000);
    }

    // Every size at first, then every one near the end, and steps of a quarter between them.
    static std::int64_t nextSize(std::int64_t size, int last) {
        return size + std::max<std::int64_t>(1, std::min(size / 4, (last - size) / 2));
    }

    bool acceptsAnswer(const Case& test) const {
        return checker_.run("", {}, {test.input, test.expected, test.expected}).succeeded();
    }

    std::string generate(int seed, int size) const {
        {
            const std::scoped_lock lock(mutex_);
            if (const auto known = generated_.find({seed, size}); known != generated_.end())
                return known->second;
        }
        const QStringList arguments{QString::number(seed), QString::number(size)};
        const Run run = generator_.run("", arguments);
        if (!run.succeeded())
            generator_.fail(run, arguments.join(' ').toStdString());
        const std::scoped_lock lock(mutex_);
        if (run.output.size() < 4096 && generated_.size() < 20'000)
            generated_[{seed, size}] = run.output;
        int& least = sizes_.try_emplace(std::hash<std::string>()(run.output), size).first->second;
        least = std::min(least, size);
        return run.output;
    }

    int sizeOf(const std::string& input) const {
        const std::scoped_lock lock(mutex_);
        const auto known = sizes_.find(std::hash<std::string>()(input));
        return known == sizes_.end() ? 0 : known->second;
    }

    int cases_;
    std::uint64_t seed_;
    int largest_;
    Helper reference_;
    Helper generator_;
    Helper checker_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<int, int>, std::string> generated_; // small ones, by seed and size
    mutable std::map<std::size_t, int> sizes_;                     // by the hash of a case
};

} // namespace

std::unique_ptr<Problem> customProblem(const Settings& settings, const std::stop_token& stop) {
    return std::make_unique<CustomProblem>(settings, stop);
}

} // namespace mohreh::judge
