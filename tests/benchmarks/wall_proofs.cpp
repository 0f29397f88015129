// Proofs on random walls in four colours; under olympiad rules, beside a simple branch and bound.
#include "core/progress.h"
#include "core/text.h"
#include "wall/beam/kernel.h"
#include "wall/generators.h"
#include "wall/search/solver.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include <algorithm>

using namespace mohreh;
using namespace mohreh::wall;

namespace {

// One thread, depth first, with a table of the walls that it has met and the sum of cubes.
class SimpleProver {
public:
    explicit SimpleProver(double seconds) : seconds_(seconds) {}

    std::optional<Score> prove(const Wall& wall) {
        const PackedWall packed = *PackedWall::from(wall);
        Score cubes = 0;
        for (const auto& [colour, count] : wall.colourCounts()) {
            counts_[codeOf(wall, colour)] = count;
            cubes += cube(count);
        }
        stack_.resize(wall.brickCount() + 1);
        return search(packed, 0, cubes, 0) ? std::optional(best_) : std::nullopt;
    }

private:
    static Score cube(int bricks) { return moveScore(Rules::Olympiad, bricks); }

    bool search(const PackedWall& wall, Score score, Score cubes, int depth) {
        best_ = std::max(best_, score);
        const std::span moves(stack_[depth].data(),
                              kernel_.expand(wall, Rules::Olympiad, 0, allColumns, stack_[depth]));
        std::ranges::sort(moves, std::greater(), &Successor<PackedWall>::bricks);
        for (const Successor<PackedWall>& move : moves) {
            int& count = counts_[wall.codeAt(cellOfBit(move.bit))];
            const Score gained = score + cube(move.bricks);
            const Score left = cubes - cube(count) + cube(count - move.bricks);
            if (gained + left <= best_ || seen_[move.hash] >= gained)
                continue;
            seen_[move.hash] = gained;
            count -= move.bricks;
            if (clock_.seconds() > seconds_ || !search(move.wall, gained, left, depth + 1))
                return false;
            count += move.bricks;
        }
        return true;
    }

    double seconds_;
    core::Stopwatch clock_;
    const Kernel<PackedWall>& kernel_ = kernelFor<PackedWall>(core::bestInstructionSet());
    std::array<int, PackedWall::colours + 1> counts_{};
    std::vector<Successors<PackedWall>> stack_;
    absl::flat_hash_map<std::uint64_t, Score> seen_;
    Score best_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    const auto number = [&](int index) {
        return argc == 6 ? core::parseNumber<double>(argv[index]) : std::nullopt;
    };
    const auto isSide = [&](int index) {
        return number(index) >= 1 && number(index) <= PackedWall::columns;
    };
    const auto rules = argc == 6 ? rulesNamed(argv[3]) : std::nullopt;
    if (!isSide(1) || !isSide(2) || !rules || !number(4) || !number(5)) {
        fmt::print(stderr,
                   "usage: bench_wall_proofs WIDTH HEIGHT RULES SECONDS BASELINE-SECONDS\n");
        return 2;
    }
    SearchLimits limits;
    limits.seconds = number(4);
    std::vector<double> seconds;
    int proven = 0;
    int simplyProven = 0;
    fmt::print("seed   score   bound  seconds  baseline\n");
    for (int seed = 1; seed <= 20; ++seed) {
        const Wall wall =
            seededWall(static_cast<int>(*number(1)), static_cast<int>(*number(2)), 4, seed);
        const Solution ours = solve(wall, *rules, limits);
        seconds.push_back(ours.seconds);
        const core::Stopwatch clock;
        const auto simple =
            rules == Rules::Olympiad ? SimpleProver(*number(5)).prove(wall) : std::nullopt;
        fmt::print("{:4}{:8}{:8}{:9.3f}{:>10}\n", seed, ours.score, ours.bound, ours.seconds,
                   simple ? fmt::format("{:.3f}", clock.seconds()) : "-");
        std::fflush(stdout);
        if (simple && (*simple < ours.score || *simple > ours.bound)) {
            fmt::print("The baseline proves {}.\n", *simple);
            return 1;
        }
        proven += ours.optimal() ? 1 : 0;
        simplyProven += simple ? 1 : 0;
    }
    std::ranges::sort(seconds);
    fmt::print("Proven: {} of 20 on {} threads, and half within {:.3f} s; the baseline, {}.\n",
               proven, limits.threads, seconds[9], simplyProven);
}
