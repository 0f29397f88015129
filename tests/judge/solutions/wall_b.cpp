// A right solution of the wall's part B as the contest sets it: it reads nothing. Tests spoil it.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

using Number = long long;

constexpr int size = 50;
constexpr int gone = -1;
std::vector<std::vector<int>> wall(size);

int problemRand(Number x, int m) {
    const Number value = 123 * x * x + 1234 * x + 12345;
    return static_cast<int>(value % m);
}

// The file keeps to C++14, for the old compilers that are common on Windows.
template <class List>
int countOf(const List& list) {
    return static_cast<int>(list.size());
}

int take(int column, int row, int colour) {
    if (column < 0 || column >= countOf(wall) || row < 0 || row >= countOf(wall[column]) ||
        wall[column][row] != colour)
        return 0;
    wall[column][row] = gone;
    return 1 + take(column + 1, row, colour) + take(column - 1, row, colour) +
           take(column, row + 1, colour) + take(column, row - 1, colour);
}

} // namespace

int main() {
    for (int index = 0; index < size * size; ++index)
        wall[index % size].push_back(problemRand(index, 12));
    int score = 0;
    for (int left = size * size, step = 1; left > 0; ++step) {
        int row = problemRand(size * size + step, left);
        int column = 0;
        while (row >= countOf(wall[column]))
            row -= static_cast<int>(wall[column++].size());
        const int bricks = take(column, row, wall[column][row]);
        left -= bricks;
        score += bricks * bricks * bricks;
        for (auto& stack : wall)
            stack.erase(std::remove(stack.begin(), stack.end(), gone), stack.end());
        wall.erase(std::remove(wall.begin(), wall.end(), std::vector<int>()), wall.end());
    }
    std::printf("%d\n", score % 10289);
}
