#include "othello/squares.h"

#include "core/text.h"

namespace mohreh::othello {
namespace {

// Exchanges the bits of `mask` with those `distance` above them.
Squares exchanged(Squares squares, Squares mask, int distance) {
    const Squares differing = (squares ^ squares >> distance) & mask;
    return squares ^ differing ^ differing << distance;
}

Squares filesMirrored(Squares squares) {
    squares = exchanged(squares, 0x5555555555555555, 1);
    squares = exchanged(squares, 0x3333333333333333, 2);
    return exchanged(squares, 0x0F0F0F0F0F0F0F0F, 4);
}

// Written so that compilers see a reversal of bytes.
Squares ranksMirrored(Squares squares) {
    squares = (squares & 0x00FF00FF00FF00FF) << 8 | (squares >> 8 & 0x00FF00FF00FF00FF);
    squares = (squares & 0x0000FFFF0000FFFF) << 16 | (squares >> 16 & 0x0000FFFF0000FFFF);
    return std::rotl(squares, 32);
}

} // namespace

std::string nameOf(Square square) {
    if (square == pass)
        return "pass";
    return {static_cast<char>('A' + square % 8), static_cast<char>('1' + square / 8)};
}

std::optional<Square> squareNamed(std::string_view name) {
    const std::string text = core::lowered(name);
    if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8')
        return std::nullopt;
    return (text[1] - '1') * 8 + text[0] - 'a';
}

std::array<Squares, symmetries> everyTurnOf(Squares squares) {
    Squares swapped = exchanged(squares, 0x00AA00AA00AA00AA, 7);
    swapped = exchanged(swapped, 0x0000CCCC0000CCCC, 14);
    swapped = exchanged(swapped, 0x00000000F0F0F0F0, 28);
    const Squares mirrored = filesMirrored(squares);
    const Squares both = filesMirrored(swapped);
    return {squares, mirrored, ranksMirrored(squares), ranksMirrored(mirrored),
            swapped, both,     ranksMirrored(swapped), ranksMirrored(both)};
}

} // namespace mohreh::othello
