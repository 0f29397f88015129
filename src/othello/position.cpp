#include "othello/position.h"

#include "core/text.h"

namespace mohreh::othello {
namespace {

constexpr Squares innerFiles = 0x7E7E7E7E7E7E7E7E;

template <int Step>
constexpr Squares shifted(Squares squares) {
    if constexpr (Step > 0)
        return squares << Step;
    else
        return squares >> -Step;
}

// The unbroken runs of `through` that start next to `from`. Leaving out the edge files keeps a
// run from wrapping into the next rank.
template <int Step>
constexpr Squares runsFrom(Squares from, Squares through) {
    if (Step != 8 && Step != -8)
        through &= innerFiles;
    Squares runs = shifted<Step>(from) & through;
    runs |= shifted<Step>(runs) & through;
    const Squares pairs = shifted<Step>(through) & through;
    runs |= shifted<2 * Step>(runs) & pairs;
    return runs | (shifted<2 * Step>(runs) & pairs);
}

template <int... Steps>
struct Directions {
    static Squares moves(const Position& position) {
        return (shifted<Steps>(runsFrom<Steps>(position.mover, position.waiter)) | ...) &
               position.empties();
    }

    static Squares flips(const Position& position, Square square) {
        const auto enclosed = [&](Squares run, Squares reached) {
            return (reached & position.mover) != 0 ? run : 0;
        };
        return (enclosed(runsFrom<Steps>(only(square), position.waiter),
                         shifted<Steps>(runsFrom<Steps>(only(square), position.waiter))) |
                ...);
    }
};

using AllDirections = Directions<1, -1, 7, -7, 8, -8, 9, -9>;

} // namespace

std::string nameOf(Square square) {
    return {static_cast<char>('A' + square % 8), static_cast<char>('1' + square / 8)};
}

std::optional<Square> squareNamed(std::string_view name) {
    const std::string text = core::lowered(name);
    if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8')
        return std::nullopt;
    return (text[1] - '1') * 8 + text[0] - 'a';
}

Squares Position::moves() const {
    return AllDirections::moves(*this);
}

Squares Position::flips(Square square) const {
    return AllDirections::flips(*this, square);
}

} // namespace mohreh::othello
