#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace mohreh::wall {

// Answers one question about a wall of up to 8 by 8, whose cells are bits with a byte for each
// column: can these bricks become one component while those stay, if any others may be taken out?
class Joinable {
public:
    Joinable();
    bool operator()(std::uint64_t group, std::uint64_t staying);

private:
    // The ways that one column's bricks of the group can come to lie.
    struct Shapes {
        std::vector<std::uint8_t> each;
        std::uint8_t reach = 0;
    };

    const Shapes& shapesOf(unsigned group, unsigned staying);
    bool joinsFrom(int column, std::uint32_t parts);

    std::vector<Shapes> shapes_;
    std::array<const Shapes*, 8> columns_{};
    int width_ = 0;
    std::array<std::vector<std::uint32_t>, 8> failed_;
};

} // namespace mohreh::wall
