#include "wall/proof/joinable.h"

#include <algorithm>

namespace mohreh::wall {
namespace {

// A byte's bits, read as the digits of a number in base 3.
constexpr auto inBaseThree = [] {
    std::array<std::uint16_t, 256> values{};
    for (unsigned byte = 1; byte < 256; ++byte)
        values[byte] = static_cast<std::uint16_t>(3 * values[byte / 2] + byte % 2);
    return values;
}();

unsigned runsWith(unsigned shape, unsigned seeds) {
    for (unsigned runs = shape & seeds;;) {
        const unsigned grown = (runs | runs << 1 | runs >> 1) & shape;
        if (grown == runs)
            return runs;
        runs = grown;
    }
}

// `parts` holds a byte for each component so far: its cells in the last column. Gives the same
// for the next column, or 0 if that leaves a component behind.
std::uint32_t extended(std::uint32_t parts, unsigned shape) {
    std::array<unsigned, 4> next{};
    int count = 0;
    unsigned untouched = shape;
    for (; parts != 0; parts >>= 8) {
        unsigned part = runsWith(shape, parts & 0xFF);
        if (part == 0)
            return 0;
        untouched &= ~part;
        for (int i = count - 1; i >= 0; --i) {
            if ((next[i] & part) != 0) {
                part |= next[i];
                next[i] = next[--count];
            }
        }
        next[count++] = part;
    }
    for (; untouched != 0; untouched &= ~next[count++])
        next[count] = runsWith(untouched, untouched & (0 - untouched));
    for (int i = 0; i < count; ++i)
        parts = parts << 8 | next[i];
    return parts;
}

} // namespace

Joinable::Joinable() : shapes_(2 * inBaseThree.back() + 1) {}

const Joinable::Shapes& Joinable::shapesOf(unsigned group, unsigned staying) {
    Shapes& shapes = shapes_[inBaseThree[group] + 2 * inBaseThree[staying]];
    if (shapes.reach != 0)
        return shapes;
    shapes.each = {static_cast<std::uint8_t>(group)};
    for (int row = 6; row >= 0; --row) { // from the top, so that the rows below keep their numbers
        if (((group | staying) >> row & 1) != 0)
            continue;
        const unsigned below = (1U << row) - 1;
        for (const unsigned shape : std::vector(shapes.each))
            shapes.each.push_back(
                static_cast<std::uint8_t>((shape & below) | (shape >> 1 & ~below)));
    }
    std::ranges::sort(shapes.each);
    shapes.each.erase(std::unique(shapes.each.begin(), shapes.each.end()), shapes.each.end());
    for (const std::uint8_t shape : shapes.each)
        shapes.reach |= shape;
    return shapes;
}

bool Joinable::operator()(std::uint64_t group, std::uint64_t staying) {
    width_ = 0;
    for (; group != 0; group >>= 8, staying >>= 8) {
        if ((group & 0xFF) == 0) { // a column in the way has to close
            if (width_ > 0 && (staying & 0xFF) != 0)
                return false;
            continue;
        }
        const Shapes& shapes = shapesOf(group & 0xFF, staying & 0xFF);
        if (width_ > 0 && (shapes.reach & columns_[width_ - 1]->reach) == 0)
            return false;
        failed_[width_].clear();
        columns_[width_++] = &shapes;
    }
    return joinsFrom(0, 0);
}

bool Joinable::joinsFrom(int column, std::uint32_t parts) {
    if (column == width_)
        return parts <= 0xFF;
    if (std::ranges::find(failed_[column], parts) != failed_[column].end())
        return false;
    for (const unsigned shape : columns_[column]->each) {
        if (const std::uint32_t next = extended(parts, shape);
            next != 0 && joinsFrom(column + 1, next))
            return true;
    }
    failed_[column].push_back(parts);
    return false;
}

} // namespace mohreh::wall
