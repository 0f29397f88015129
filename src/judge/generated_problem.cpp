#include "judge/generated_problem.h"

#include "core/hash.h"
#include "judge/error.h"
#include "judge/helper.h"

#include <cmath>
#include <mutex>

namespace mohreh::judge {
namespace {

class GeneratedProblem final : public Problem {
public:
    GeneratedProblem(const CustomPrograms& programs, const Settings& settings, Sandbox& sandbox)
        : cases_(settings.cases), seed_(settings.seed),
          largest_(settings.largest == 0 ? CustomPrograms::usualSize : settings.largest),
          reference_(sandbox, programs.reference, core::tr("the reference"),
                     settings.limitsOfHelpers()),
          generator_(sandbox, programs.generator, core::tr("the generator"),
                     settings.limitsOfHelpers()) {}

    // The sizes grow evenly, or by a constant factor if there are more of them than cases.
    std::string caseAt(int index, std::uint64_t seed) const override {
        const double done = cases_ == 1 ? 0 : std::min(1.0, index / (cases_ - 1.0));
        const double size = largest_ <= cases_
                                ? 1 + done * (largest_ - 0.001)
                                : std::max(index + 1.0, std::pow(largest_, done) + 0.5);
        return generate(seedAt(index, seed), static_cast<int>(std::min<double>(size, largest_)));
    }

    std::string answer(const std::string& input) const override {
        Run run = reference_.run({input});
        if (!run.succeeded())
            throw Error(reference_.name(), reference_.describeFailure(run, input));
        return std::move(run.output);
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

    std::string generate(int seed, int size) const {
        {
            const std::scoped_lock lock(mutex_);
            if (const auto known = generated_.find({seed, size}); known != generated_.end())
                return known->second;
        }
        const QStringList arguments{QString::number(seed), QString::number(size)};
        const Run run = generator_.run({.arguments = arguments});
        if (!run.succeeded())
            throw Error(generator_.name(),
                        generator_.describeFailure(run, arguments.join(' ').toStdString()));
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
    mutable std::mutex mutex_;
    mutable std::map<std::pair<int, int>, std::string> generated_; // small ones, by seed and size
    mutable std::map<std::size_t, int> sizes_;                     // by the hash of a case
};

} // namespace

std::unique_ptr<Problem> generatedProblem(const CustomPrograms& programs, const Settings& settings,
                                          Sandbox& sandbox) {
    return std::make_unique<GeneratedProblem>(programs, settings, sandbox);
}

} // namespace mohreh::judge
