// The 20 standard SameGame boards, beside a plain beam and the published scores.
#include "core/progress.h"
#include "core/text.h"
#include "wall/beam/beam.h"
#include "wall/search/solver.h"
#include "wall/wall_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

using namespace mohreh;
using namespace mohreh::wall;

namespace {

std::string contentsOf(const std::string& path) {
    std::ostringstream text;
    if (!(text << std::ifstream(path).rdbuf()))
        throw std::runtime_error(path + ": cannot be read");
    return text.str();
}

// The same bitboards with no learning and no crowding: save one colour, and shun lone bricks.
Score plainBeam(const Wall& wall) {
    Kernel<PackedWall> kernel = kernelFor<PackedWall>(core::bestInstructionSet());
    kernel.estimate = [](const Network&, const Features& features) {
        constexpr int loneBricks = 4;
        float value = features.stakes[1];
        for (int rank = 0; rank < Features::ranks; ++rank) {
            const float root = features.inputs[rank * Features::perRank + loneBricks];
            value -= 20 * root * root;
        }
        return value;
    };
    const PackedWall packed = *PackedWall::from(wall);
    return runBeam(packed, kernel,
                   {Network{}, Rules::SameGame, 1000, rankedCodes(wall).front().code})
        ->score;
}

} // namespace

int main(int argc, char** argv) {
    SearchLimits limits;
    limits.seconds = argc == 3 || argc == 5 ? core::parseNumber<double>(argv[2]) : std::nullopt;
    const int first = argc == 5 ? core::parseNumber<int>(argv[3]).value_or(0) : 1;
    const int last = argc == 5 ? core::parseNumber<int>(argv[4]).value_or(0) : 20;
    if (!limits.seconds || first < 1 || last < first || last > 20) {
        fmt::print(stderr,
                   "usage: bench_wall_scores DATA-FOLDER SECONDS [FIRST-BOARD LAST-BOARD]\n");
        return 2;
    }
    const std::string folder = std::string(argv[1]) + "/wall/samegame-standard/";
    const std::string published = contentsOf(folder + "records.tsv");
    const auto records = core::split(published, "\r\n");
    std::array<Score, 5> totals{};
    double plainSeconds = 0;
    const auto printRow = [](const auto& name, const auto& row) {
        fmt::print("{:>6}{:>9}{:>12}{:>9}{:>9}{:>9}\n", name, row[0], row[1], row[2], row[3],
                   row[4]);
        std::fflush(stdout);
    };
    printRow("board", std::array{"Mohreh", "plain beam", "SP-MCTS", "NRPA", "record"});
    for (int board = first; board <= last; ++board) {
        const Wall wall = readWall(contentsOf(fmt::format("{}{:02}.txt", folder, board)));
        const auto fields = core::split(records.at(board), "\t");
        const auto field = [&](int index) {
            return core::parseNumber<Score>(fields.at(index)).value();
        };
        const core::Stopwatch clock;
        const Score plain = plainBeam(wall);
        plainSeconds += clock.seconds() / (last - first + 1);
        const std::array row{solve(wall, Rules::SameGame, limits).score, plain, field(2), field(3),
                             field(4)};
        std::ranges::transform(totals, row, totals.begin(), std::plus());
        printRow(board, row);
    }
    printRow("total", totals);
    fmt::print("Mohreh: {} s a board on {} threads. Plain beam: {:.1f} s on one.\n",
               *limits.seconds, limits.threads, plainSeconds);
}
