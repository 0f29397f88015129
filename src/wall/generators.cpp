#include "wall/generators.h"

#include <random>

namespace mohreh::wall {

Wall filledWall(int width, int height, const std::function<Colour(Cell)>& colourAt) {
    std::vector stacks(width, std::vector<Colour>(height));
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column)
            stacks[column][row] = colourAt({row, column});
    }
    return Wall(std::move(stacks));
}

Wall distinctWall(int size) {
    return filledWall(size, size, [=](Cell cell) { return cell.row * size + cell.column + 1; });
}

Wall formulaWall(int size, Colour colours) {
    return filledWall(size, size, [=](Cell cell) {
        return static_cast<Colour>(problemRand(cell.row * size + cell.column, colours));
    });
}

Wall seededWall(int width, int height, Colour colours, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    return filledWall(width, height, [&](Cell) { return static_cast<Colour>(random() % colours); });
}

} // namespace mohreh::wall
