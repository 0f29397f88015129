#include "wall/search/gathering.h"

#include <algorithm>
#include <cmath>

namespace mohreh::wall {
namespace {

class Gathering {
public:
    Gathering(Playout& playout, std::mt19937_64& random)
        : playout_(playout), random_(random), trial_(playout.grid()), marks_(trial_) {
        std::vector<int> counts = playout.counts();
        for (Grid::Code* code : {&kept_, &gathered_}) {
            *code = static_cast<Grid::Code>(std::ranges::max_element(counts) - counts.begin());
            counts[*code] = -1;
        }
        if (random() % 4 == 0)
            std::swap(kept_, gathered_);
    }

    // A few stay, because removing one later shifts a column for nothing.
    void clearRarerColours() {
        const Grid& grid = playout_.grid();
        const auto percentLeft = random_() % 12;
        for (int column = grid.width() - 1; column >= 0; --column) {
            for (int row = grid.stride() - 2; row >= 0; --row) {
                const Grid::Code code = grid.codes()[grid.indexOf({row, column})];
                if (code != 0 && code != kept_ && code != gathered_ &&
                    random_() % 100 >= percentLeft)
                    playout_.play({row, column});
            }
        }
    }

    // False if none of the moves that it tries gains anything.
    bool playBestOf(int tries) {
        const Grid& grid = playout_.grid();
        const int keptCount = playout_.counts()[kept_];
        double bestPromise = promiseOf(grid) + cube(keptCount);
        int best = 0;
        for (int tried = 0; tried < tries; ++tried) {
            const int index = playout_.randomMove(random_);
            marks_.clear();
            grid.flood(index, marks_, cells_);
            const int size = static_cast<int>(cells_.size());
            trial_ = grid;
            trial_.remove(cells_);
            const double promise =
                promiseOf(trial_) + cube(keptCount - (grid.codes()[index] == kept_ ? size : 0));
            best = promise > bestPromise ? index : best;
            bestPromise = std::max(bestPromise, promise);
        }
        if (best != 0)
            playout_.play(grid.cellOf(best));
        return best != 0;
    }

    void playLargest() {
        promiseOf(playout_.grid());
        playout_.play(playout_.grid().cellOf(largest_));
    }

private:
    static double cube(double size) { return size * size * size; }

    // The colour's cube, times the share that its larger components hold. The cube of a component
    // itself would make the first steps toward a large one look too dear.
    double promiseOf(const Grid& grid) {
        double squares = 0;
        std::size_t most = 0;
        marks_.clear();
        for (int column = 0; column < grid.width(); ++column) {
            for (int index = grid.indexOf({0, column}); grid.codes()[index] != 0; ++index) {
                if (grid.codes()[index] != gathered_ || marks_.has(index))
                    continue;
                grid.flood(index, marks_, cells_);
                squares += static_cast<double>(cells_.size() * cells_.size());
                largest_ = cells_.size() > most ? index : largest_;
                most = std::max(most, cells_.size());
            }
        }
        const double count = playout_.counts()[gathered_];
        return count * count * std::sqrt(squares);
    }

    Playout& playout_;
    std::mt19937_64& random_;
    Grid::Code kept_ = 0;
    Grid::Code gathered_ = 0;
    Grid trial_;
    Grid::Marks marks_;
    std::vector<int> cells_;
    int largest_ = 0;
};

} // namespace

bool gatherSecondColour(Playout& playout, int tries, std::mt19937_64& random,
                        const std::function<bool(std::uint64_t)>& spend) {
    if (playout.colourCount() < 2)
        return true;
    Gathering gathering(playout, random);
    gathering.clearRarerColours();
    constexpr int bricksPerNode = 100;
    for (int failures = 0; failures < 4;
         failures = gathering.playBestOf(tries) ? 0 : failures + 1) {
        if (!spend(tries * (1 + playout.grid().brickCount() / bricksPerNode)))
            return false;
    }
    gathering.playLargest();
    return true;
}

} // namespace mohreh::wall
