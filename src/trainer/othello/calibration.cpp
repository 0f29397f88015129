#include "trainer/othello/calibration.h"

#include "trainer/othello/self_play.h"

namespace mohreh::trainer {

using namespace othello;

void evenOutDepths(Network& network, int games) {
    // By empty squares: how far the static value lies above that of a search one move deep.
    std::array<std::int64_t, 65> excesses{};
    std::array<std::int64_t, 65> counts{};
    SelfPlay player(network);
    // Games with one way to choose a move would favour the positions that it overrates.
    for (int game = 0; game < games; ++game) {
        for (const Lesson& lesson :
             player.play((std::uint64_t{1} << 40) + game, {1 + 5 * (game % 2), 8})) {
            const int empties = lesson.position.emptyCount();
            excesses[empties] +=
                player.search(lesson.position, 0) - player.search(lesson.position, 1);
            ++counts[empties];
        }
    }
    // A head's constant lowers its own positions, and raises the searches from one move earlier.
    for (int empties = 0; empties < 64; ++empties) {
        const int at = std::min(empties, 56);
        const std::int64_t excess =
            (excesses[at] + excesses[at + 1]) / (counts[at] + counts[at + 1] + 1);
        network.heads[empties].biases[0] -= static_cast<std::int32_t>(
            excess * (1 << (Network::outputSumBits - Network::valueBits)) / 2);
    }
}

} // namespace mohreh::trainer
