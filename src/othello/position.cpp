#include "othello/position.h"

#include "othello/moves_portable.h"

namespace mohreh::othello {

Squares Position::moves() const {
    return PortableMoves::moves(*this);
}

Squares Position::flips(Square square) const {
    return PortableMoves::flips(*this, square);
}

} // namespace mohreh::othello
