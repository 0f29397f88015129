#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"
#include "judge/problem.h"
#include "judge/wall_cases.h"
#include "judge/wall_readings.h"
#include "wall/generators.h"
#include "wall/search/solver.h"
#include "wall/wall_text.h"

namespace mohreh::judge {
namespace {

using namespace wall;

constexpr int largestInPack = 6; // whose proof takes a moment

std::string textOf(const Wall& wall) {
    return std::to_string(wall.width()) + '\n' + writeWall(wall);
}

class BestScoreProblem final : public Problem {
public:
    explicit BestScoreProblem(int largest) : largest_(largest) {
        for (const Wall& wall : {formulaWall(largest, partCColours), formulaWall(1, 1),
                                 formulaWall(std::min(2, largest), 1)})
            fixed_.push_back(textOf(wall));
        // Columns that close, components that merge as they fall, and walls that punish greed.
        for (const WallFault fault : faults) {
            for (int seed = 0; seed < 100; ++seed) {
                const Wall wall = seededWall(std::min(3, largest), std::min(3, largest), 3, seed);
                if (bestScore(wall, fault) != bestScore(wall, WallFault::None)) {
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
        SearchLimits limits;
        limits.threads = 1;
        limits.memoryBytes = 64 << 20;
        return std::to_string(solve(wallIn(input), Rules::Olympiad, limits).score) + '\n';
    }

    // Without a row and a column, or with one more brick of colour 0.
    std::vector<std::string> simplerCases(const std::string& input) const override {
        const Wall wall = wallIn(input);
        const int side = wall.width();
        std::vector<std::string> cases;
        for (int index = 0; side > 1 && index < side * side; ++index) {
            cases.push_back(textOf(filledWall(side - 1, side - 1, [&](Cell cell) {
                return wall.at({cell.row + (cell.row >= index / side ? 1 : 0),
                                cell.column + (cell.column >= index % side ? 1 : 0)});
            })));
        }
        for (int index = 0; index < side * side; ++index) {
            if (const Cell changed{index / side, index % side}; wall.at(changed) != 0)
                cases.push_back(textOf(filledWall(
                    side, side, [&](Cell cell) { return cell == changed ? 0 : wall.at(cell); })));
        }
        return cases;
    }

    std::vector<Mistake> mistakes() const override {
        std::vector<Mistake> all;
        all.reserve(faults.size());
        for (const WallFault fault : faults)
            all.push_back({describe(fault), [fault](const std::string& input) {
                               return std::to_string(bestScore(wallIn(input), fault)) + '\n';
                           }});
        return all;
    }

private:
    static constexpr std::array faults{WallFault::KeepsEmptyColumns, WallFault::UpsideDown,
                                       WallFault::Transposed, WallFault::Greedy};

    int largest_;
    std::vector<std::string> fixed_;
};

} // namespace

Wall wallIn(const std::string& input) {
    const std::string text = core::cleaned(input);
    const auto words = core::split(text, " \t\r\n");
    const int side = words.empty() ? 0 : core::parseNumber<int>(words[0]).value_or(0);
    if (side < 1 || side > largestInPack || std::ssize(words) != 1 + side * side)
        throw core::InputError(1,
                               core::tr("a case is n, from 1 to {0}, and then n rows of n colours")
                                   .with(largestInPack));
    return filledWall(side, side, [&](Cell cell) {
        const std::string_view word = words[1 + (side - 1 - cell.row) * side + cell.column];
        const auto colour = core::parseNumber<std::uint16_t>(word);
        return colour ? *colour
                      : throw core::InputError(
                            1 + side - cell.row,
                            core::tr("{0} is not a colour's number").with(core::quoted(word)));
    });
}

std::unique_ptr<Problem> bestScoreProblem(int largest) {
    return std::make_unique<BestScoreProblem>(largest);
}

} // namespace mohreh::judge
