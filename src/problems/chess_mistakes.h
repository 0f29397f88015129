#pragma once

#include "chess/operation.h"
#include "problems/known_mistakes.h"

#include <map>

// Ways to misread infinite chess, played out plainly.
namespace mohreh::problems {

struct ChessMistake {
    enum : Mistakes {
        OneDiagonal = 1,
        OwnPawnsMate = 1 << 1,
        KingsMate = 1 << 2,
        AnyPieceMates = 1 << 3,
        LosesKing = 1 << 4,
        NoDiagonals = 1 << 5,
        KingsStayHome = 1 << 6,
        OtherKing = 1 << 7,
        NeverMates = 1 << 8,
        AlwaysMates = 1 << 9,
        // A habit: it looks at the king's own square too.
        LooksAtCentre = 1 << 10,
        OnlyOwnPawnsMate = 1 << 11,
        OfMate = (1 << 12) - 1, // those above, which leave the board right

        CapturesOwn = 1 << 12,
        CapturesKings = 1 << 13,
        AddsKings = 1 << 14,
        RemovesKings = 1 << 15,
        AddsOverPieces = 1 << 16,
        MovesAnyPiece = 1 << 17,
        RemovesNothingSilently = 1 << 18,
    };
};

std::vector<KnownMistake> chessMistakes();
std::vector<core::Message> notesOnChessMistakes(Mistakes made);

using Script = std::vector<chess::Operation>;
// Throws core::InputError.
Script scriptOf(const std::string& input);
std::string textOf(const Script& script);
const char* nameOf(chess::Color color);
// "(-10, 3)", as Python prints it.
std::string nameOf(chess::Position square);

using Occupant = std::pair<chess::Sort, chess::Color>;
using Pieces = std::map<chess::Position, Occupant>;

// The board of a program that makes these mistakes. With none, it gives what `Board` gives.
class MistakenChessBoard {
public:
    explicit MistakenChessBoard(Mistakes made);

    // Gives the line that it prints, or nothing.
    std::string_view apply(const chess::Operation& operation);
    const Pieces& pieces() const { return pieces_; }
    // The square that an operation is about, before it is applied.
    chess::Position squareOf(const chess::Operation& operation) const;

private:
    bool makes(Mistakes any) const { return (made_ & any) != 0; }
    bool add(const chess::Piece& piece);
    bool remove(chess::Position square);
    bool move(const chess::Piece& piece, chess::Position to);
    bool isMate(chess::Color color) const;

    Mistakes made_;
    Pieces pieces_;
    std::array<chess::Position, 2> kings_;
};

// The squares around the first one that differs, or else around `usualCentre`.
Comparison compareBoards(const Pieces& expected, const std::optional<Pieces>& actual,
                         chess::Position usualCentre);
// The same squares as the comparison shows.
Diagram diagramBeside(const Comparison& comparison, const Pieces& pieces);
core::Message captionForOutput(std::string_view printed);
core::Message titleForOperation(const Script& script, int index);

} // namespace mohreh::problems
