#include "problems/chess_mistakes.h"

#include "chess/script.h"
#include "core/text.h"

namespace mohreh::problems {

using namespace chess;
using Kind = Operation::Kind;
using Mistake = ChessMistake;

namespace {

constexpr int diagramReach = 3;

// A pack's script may go to the end of the range, where a plain sum would overflow.
Position awayFromTheEnds(Position square) {
    constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max() - diagramReach;
    return {std::clamp(square.x, -most, most), std::clamp(square.y, -most, most)};
}

Diagram diagramOf(const Pieces& pieces, Position centre) {
    Diagram diagram{2 * diagramReach + 1};
    for (int up = diagramReach; up >= -diagramReach; --up) {
        for (int right = -diagramReach; right <= diagramReach; ++right) {
            const auto here = pieces.find({centre.x + right, centre.y + up});
            diagram.cells.push_back(here == pieces.end()
                                        ? Diagram::empty
                                        : 2 * static_cast<int>(here->second.first) +
                                              static_cast<int>(here->second.second));
        }
    }
    diagram.marked = static_cast<int>(diagram.cells.size()) / 2;
    return diagram;
}

} // namespace

std::vector<KnownMistake> chessMistakes() {
    constexpr Mistakes whoMates =
        Mistake::OwnPawnsMate | Mistake::KingsMate | Mistake::AnyPieceMates;
    return {
        {Mistake::NeverMates, core::tr("is_mate is never True"), Mistake::OfMate},
        {Mistake::AlwaysMates, core::tr("is_mate is always True"), Mistake::OfMate},
        {Mistake::OneDiagonal, core::tr("it looks for mate along one diagonal only"),
         Mistake::NoDiagonals},
        {Mistake::OwnPawnsMate, core::tr("it lets a king's own pawn mate it"), whoMates},
        {Mistake::KingsMate, core::tr("it lets the other king mate"), whoMates},
        {Mistake::AnyPieceMates, core::tr("it counts any piece as mating"), whoMates},
        {Mistake::LosesKing, core::tr("it loses track of a king that moves to an empty square"),
         Mistake::KingsStayHome},
        {Mistake::NoDiagonals, core::tr("it misses a mate from a diagonal neighbour")},
        {Mistake::KingsStayHome,
         core::tr("it looks for mate around a king's first square, even after the king has moved")},
        {Mistake::OtherKing, core::tr("it looks for mate around the other colour's king")},
        {Mistake::OnlyOwnPawnsMate, core::tr("it looks for the king's own pawns, not the enemy's"),
         whoMates},
        {Mistake::LooksAtCentre},
        {Mistake::CapturesOwn, core::tr("it lets a piece capture its own colour")},
        {Mistake::CapturesKings, core::tr("it lets a king be captured")},
        {Mistake::AddsKings, core::tr("it lets a king be added")},
        {Mistake::RemovesKings, core::tr("it lets a king be removed")},
        {Mistake::AddsOverPieces, core::tr("it lets a pawn be added on a square that is taken")},
        {Mistake::MovesAnyPiece,
         core::tr("it moves whatever is on the square, without checking its sort and colour")},
        {Mistake::RemovesNothingSilently,
         core::tr("it does not refuse to remove from an empty square")}};
}

std::vector<core::Message> notesOnChessMistakes(Mistakes made) {
    if (std::popcount(made & (Mistake::OneDiagonal | Mistake::AnyPieceMates | Mistake::LosesKing)) <
        2)
        return {};
    return {core::tr("The sample code in the contest's hints makes these mistakes too. It "
                     "disagrees with the statement, and the statement wins.")};
}

Script scriptOf(const std::string& input) {
    Script script;
    core::LineReader lines(input);
    while (const auto line = lines.next()) {
        if (const auto operation = readOperation(*line))
            script.push_back(*operation);
    }
    return script;
}

std::string textOf(const Script& script) {
    std::string text;
    for (const Operation& operation : script)
        text += writeOperation(operation) + '\n';
    return text;
}

const char* nameOf(Color color) {
    return color == Color::White ? "white" : "black";
}

std::string nameOf(Position square) {
    return fmt::format("({}, {})", square.x, square.y);
}

MistakenChessBoard::MistakenChessBoard(Mistakes made)
    : made_(made), kings_{Board().king(Color::White), Board().king(Color::Black)} {
    for (const Color color : {Color::White, Color::Black})
        pieces_[kings_[static_cast<int>(color)]] = {Sort::King, color};
}

std::string_view MistakenChessBoard::apply(const Operation& operation) {
    const auto& [kind, piece, to] = operation;
    if (kind == Kind::IsMate)
        return isMate(piece.color) ? "True" : "False";
    const bool isDone = kind == Kind::Add      ? add(piece)
                        : kind == Kind::Remove ? remove(piece.position)
                                               : move(piece, to);
    return isDone ? "" : "invalid query";
}

Position MistakenChessBoard::squareOf(const Operation& operation) const {
    if (operation.kind == Kind::IsMate)
        return kings_[static_cast<int>(operation.piece.color)];
    return operation.kind == Kind::Move ? operation.to : operation.piece.position;
}

bool MistakenChessBoard::add(const Piece& piece) {
    if ((pieces_.contains(piece.position) && !makes(Mistake::AddsOverPieces)) ||
        (piece.sort == Sort::King && !makes(Mistake::AddsKings)))
        return false;
    pieces_[piece.position] = {piece.sort, piece.color};
    return true;
}

bool MistakenChessBoard::remove(Position square) {
    const auto here = pieces_.find(square);
    if (here == pieces_.end())
        return makes(Mistake::RemovesNothingSilently);
    if (here->second.first == Sort::King && !makes(Mistake::RemovesKings))
        return false;
    pieces_.erase(here);
    return true;
}

bool MistakenChessBoard::move(const Piece& piece, Position to) {
    const Occupant given{piece.sort, piece.color};
    const auto here = pieces_.find(piece.position);
    const auto there = pieces_.find(to);
    if (here == pieces_.end() || (here->second != given && !makes(Mistake::MovesAnyPiece)))
        return false;
    const bool captures = there != pieces_.end();
    if (captures && ((there->second.first == Sort::King && !makes(Mistake::CapturesKings)) ||
                     (there->second.second == piece.color && !makes(Mistake::CapturesOwn))))
        return false;
    pieces_.erase(here);
    pieces_[to] = given;
    if (piece.sort == Sort::King && !makes(Mistake::KingsStayHome) &&
        (captures || !makes(Mistake::LosesKing)))
        kings_[static_cast<int>(piece.color)] = to;
    return true;
}

bool MistakenChessBoard::isMate(Color color) const {
    if (makes(Mistake::NeverMates | Mistake::AlwaysMates))
        return makes(Mistake::AlwaysMates);
    if (makes(Mistake::OtherKing))
        color = opposite(color);
    const Position king = awayFromTheEnds(kings_[static_cast<int>(color)]);
    for (int way = 0; way < 9; ++way) {
        const int dx = way % 3 - 1;
        const int dy = way / 3 - 1;
        const auto next = pieces_.find({king.x + dx, king.y + dy});
        if ((way == 4 && !makes(Mistake::LooksAtCentre)) || next == pieces_.end() ||
            (makes(Mistake::OneDiagonal) && dx != dy) ||
            (makes(Mistake::NoDiagonals) && dx * dy != 0))
            continue;
        const auto [sort, owner] = next->second;
        const bool sortMates = sort == Sort::Pawn || makes(Mistake::KingsMate);
        const bool ownerMates = owner == color
                                    ? makes(Mistake::OwnPawnsMate | Mistake::OnlyOwnPawnsMate)
                                    : !makes(Mistake::OnlyOwnPawnsMate);
        if (makes(Mistake::AnyPieceMates) || (sortMates && ownerMates))
            return true;
    }
    return false;
}

Comparison compareBoards(const Pieces& expected, const std::optional<Pieces>& actual,
                         Position usualCentre) {
    Pieces differing;
    if (actual)
        std::ranges::set_symmetric_difference(expected, *actual,
                                              std::inserter(differing, differing.end()));
    const Position centre = awayFromTheEnds(differing.empty() || differing.contains(usualCentre)
                                                ? usualCentre
                                                : differing.begin()->first);
    return {.game = "chess",
            .expected = diagramOf(expected, centre),
            .actual = actual ? diagramOf(*actual, centre) : Diagram(),
            .left = centre.x - diagramReach,
            .top = centre.y + diagramReach};
}

Diagram diagramBeside(const Comparison& comparison, const Pieces& pieces) {
    return diagramOf(pieces, {comparison.left + diagramReach, comparison.top - diagramReach});
}

core::Message captionForOutput(std::string_view printed) {
    if (printed.empty())
        return core::tr("prints nothing");
    return {core::tr("prints {0}"), core::quoted(printed)};
}

core::Message titleForOperation(const Script& script, int index) {
    return {core::tr("After line {0}: {1}"), index + 1, writeOperation(script[index])};
}

} // namespace mohreh::problems
