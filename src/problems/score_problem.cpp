#include "core/input_error.h"
#include "core/text.h"
#include "judge/error.h"
#include "problems/all_problems.h"
#include "problems/output_only.h"
#include "problems/wall_cases.h"
#include "problems/wall_mistakes.h"
#include "wall/generators.h"
#include "wall/wall_text.h"

namespace mohreh::problems {

using namespace wall;

namespace {

// A search that is enough for the contest's own wall may not be for a random one of its size.
constexpr int usualRandomSize = 4;

class BestScoreProblem final : public WallProblem {
public:
    BestScoreProblem(const Task& task, const std::stop_token& stop)
        : WallProblem(task, stop),
          largest_(task.largest == 0 ? usualRandomSize : std::min(task.largest, 5)) {
        if (task.largest == 0 || task.largest >= task.wall.sizeC)
            fixed_.push_back(textOf(task.wall.wallC()));
        for (const Wall& wall : {formulaWall(largest_, partCColours), formulaWall(1, 1),
                                 formulaWall(std::min(2, largest_), 1)})
            fixed_.push_back(textOf(wall));
        // Columns that close, components that merge as they fall, and walls that punish greed.
        for (const KnownMistake& mistake : wallMistakes(ContestPart::C)) {
            for (int seed = 0; seed < 100; ++seed) {
                const Wall wall = seededWall(std::min(3, largest_), std::min(3, largest_), 3, seed);
                if (bestScore(wall, mistake.bit) != bestScore(wall, 0)) {
                    fixed_.push_back(textOf(wall));
                    break;
                }
            }
        }
    }

    const std::vector<std::string>& fixedCases() const override { return fixed_; }

    std::string randomCase(std::mt19937_64& random, double size) const override {
        const int side =
            std::min(largest_, 2 + static_cast<int>(random() %
                                                    static_cast<int>(2 + size * (largest_ - 2.5))));
        const auto colours = static_cast<Colour>(2 + random() % 3);
        return textOf(seededWall(side, side, colours, random()));
    }

    std::string answer(const std::string& input) const override {
        const auto best = provenBestScore(wallIn(input), stop());
        if (!best)
            throw Error(
                core::tr("part C's best score cannot be proven, so no answer can be judged"));
        return fmt::format("{}\n", *best);
    }

    std::string caseOf(const std::string& typed) const override { return textOf(wallIn(typed)); }

    // Without a row and a column, or with one more brick of colour 0.
    void offerSimplerCases(const std::string& input, const Take& take) const override {
        const Wall wall = wallIn(input);
        const int side = wall.width();
        for (int index = 0; side > 1 && index < side * side; ++index) {
            const auto without = [&](Cell cell) {
                return wall.at({cell.row + (cell.row >= index / side ? 1 : 0),
                                cell.column + (cell.column >= index % side ? 1 : 0)});
            };
            if (take(textOf(filledWall(side - 1, side - 1, without))))
                return;
        }
        for (int index = 0; side <= largest_ && index < side * side; ++index) {
            const Cell changed{index / side, index % side};
            const auto plainer = [&](Cell cell) { return cell == changed ? 0 : wall.at(cell); };
            if (wall.at(changed) != 0 && take(textOf(filledWall(side, side, plainer))))
                return;
        }
    }

    std::vector<KnownMistake> knownMistakes() const override {
        return wallMistakes(ContestPart::C);
    }

    std::optional<std::string> misread(const std::string& input, Mistakes made) const override {
        const Wall wall = wallIn(input);
        if (wall.components().size() > 9) // trying everything would take too long
            return std::nullopt;
        const auto best = bestScore(wall, made);
        return best ? std::optional(fmt::format("{}\n", *best)) : std::nullopt;
    }

    Comparison compare(const Trial& trial, Mistakes made) const override {
        return compareWalls(wallIn(trial.test.input), made);
    }

private:
    int largest_; // of a random wall
    std::vector<std::string> fixed_;
};

} // namespace

std::string textOf(const Wall& wall) {
    return std::to_string(wall.width()) + '\n' + writeWall(wall);
}

Wall wallIn(const std::string& input) {
    const std::string text = core::cleaned(input);
    const auto words = core::split(text, " \t\r\n");
    const int side = words.empty() ? 0 : core::parseNumber<int>(words[0]).value_or(0);
    if (side < 1 || side > WallVariant::mostSizeC || std::ssize(words) != 1 + side * side)
        throw core::InputError(1,
                               core::tr("a case is n, from 1 to {0}, and then n rows of n colours")
                                   .with(WallVariant::mostSizeC));
    return filledWall(side, side, [&](Cell cell) {
        const std::string_view word = words[1 + (side - 1 - cell.row) * side + cell.column];
        const auto colour = core::parseNumber<std::uint16_t>(word);
        return colour ? *colour
                      : throw core::InputError(
                            1 + side - cell.row,
                            core::tr("{0} is not a colour's number").with(core::quoted(word)));
    });
}

std::unique_ptr<Problem> bestScoreProblem(const Task& task, const std::stop_token& stop) {
    return std::make_unique<BestScoreProblem>(task, stop);
}

} // namespace mohreh::problems
