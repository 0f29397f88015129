// A right solution of the Othello problem. The tests spoil it in various ways.
#include <array>
#include <cstdio>

namespace {

std::array<std::array<int, 8>, 8> board; // 1 is dark, and -1 light

int at(int rank, int file) {
    return rank >= 0 && rank < 8 && file >= 0 && file < 8 ? board[rank][file] : 0;
}

// Gives the number of discs that the move flips.
int play(int rank, int file, int side) {
    int flipped = 0;
    for (int way = 0; way < 9; ++way) {
        const int down = way / 3 - 1;
        const int across = way % 3 - 1;
        int run = 1;
        while (at(rank + run * down, file + run * across) == -side)
            ++run;
        if (at(rank + run * down, file + run * across) != side)
            continue;
        for (; --run > 0; ++flipped)
            board[rank + run * down][file + run * across] = side;
    }
    return flipped;
}

} // namespace

int main() {
    board[3][3] = board[4][4] = -1;
    board[3][4] = board[4][3] = 1;
    int moves = 0;
    if (std::scanf("%d", &moves) != 1)
        return 1;
    std::array<char, 3> name{};
    for (int side = 1; moves-- > 0 && std::scanf("%2s", name.data()) == 1; side = -side) {
        const int rank = name[1] - '1';
        const int file = name[0] - 'A';
        const bool passed = play(rank, file, side) == 0;
        if (passed) {
            side = -side;
            play(rank, file, side);
        }
        board[rank][file] = side;
    }
    std::array<int, 3> counts{};
    for (int square = 0; square < 64; ++square)
        ++counts[board[square / 8][square % 8] + 1];
    std::printf("%d %d \r\n\n", counts[2], counts[0]);
}
