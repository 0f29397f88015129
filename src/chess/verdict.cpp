#include "chess/verdict.h"

#include "core/phrase.h"

namespace mohreh::chess {

std::string reasonFor(Verdict verdict) {
    switch (verdict) {
    case Verdict::Done:
        break;
    case Verdict::SecondKing:
        return core::tr("only a pawn can be added");
    case Verdict::SquareTaken:
        return core::tr("the square is taken");
    case Verdict::SquareEmpty:
        return core::tr("the square is empty");
    case Verdict::KingStays:
        return core::tr("a king cannot be removed");
    case Verdict::NoSuchPiece:
        return core::tr("no such piece stands on that square");
    case Verdict::SameSquare:
        return core::tr("the piece is there already");
    case Verdict::OntoOwnPiece:
        return core::tr("a piece cannot capture its own colour");
    case Verdict::OntoKing:
        return core::tr("a king cannot be captured");
    }
    return {};
}

} // namespace mohreh::chess
