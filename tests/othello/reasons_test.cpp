// Each reason is checked against boards that are read square by square.
#include "othello/play/levels.h"
#include "othello/study/reason_text.h"
#include "support/suite.h"

#include <set>

using namespace mohreh::othello;
using Kind = Reason::Kind;

namespace {

enum class Disc { Own, Other, None, OffBoard };

// A line, and the board before each of its plies and after the last.
struct Play {
    Moves moves;
    std::vector<Position> boards;

    Play(const Position& start, Moves line) : moves(std::move(line)), boards{start} {
        for (const Square move : moves)
            boards.push_back(boards.back().after(move));
    }

    int plies() const { return static_cast<int>(moves.size()); }
    Disc at(int ply, int row, int column) const {
        if (row < 0 || row > 7 || column < 0 || column > 7)
            return Disc::OffBoard;
        const Position& board = boards[std::min(ply, plies())];
        const bool ownTurn = std::min(ply, plies()) % 2 == 0;
        if ((board.mover >> (8 * row + column) & 1) != 0)
            return ownTurn ? Disc::Own : Disc::Other;
        if ((board.waiter >> (8 * row + column) & 1) != 0)
            return ownTurn ? Disc::Other : Disc::Own;
        return Disc::None;
    }
    Disc at(int ply, Square square) const { return at(ply, square / 8, square % 8); }
    int plyOf(Square square) const {
        const auto found = std::ranges::find(moves, square);
        return found == moves.end() ? -1 : static_cast<int>(found - moves.begin());
    }
    bool isOpponents(Square square) const { return plyOf(square) % 2 == 1; }
    bool isOwn(Square square) const { return plyOf(square) % 2 == 0; }
    Squares where(const std::function<bool(Square)>& test) const {
        Squares squares = 0;
        for (Square square = 0; square < 64; ++square)
            squares |= test(square) ? only(square) : 0;
        return squares;
    }
    Squares legal(int ply) const {
        return where([&](Square square) {
            return at(ply, square) == Disc::None && boards[ply].flips(square) != 0;
        });
    }
    bool touchesEmpty(int ply, Square square, Square but = -1) const {
        for (int step = 0; step < 9; ++step) {
            const int row = square / 8 + step / 3 - 1;
            const int column = square % 8 + step % 3 - 1;
            if (at(ply, row, column) == Disc::None && 8 * row + column != but)
                return true;
        }
        return false;
    }
    Squares frontier() const {
        return where(
            [&](Square square) { return at(1, square) == Disc::Own && touchesEmpty(1, square); });
    }
    bool allAre(int ply, Squares squares, Disc disc) const {
        return (squares & ~where([&](Square square) { return at(ply, square) == disc; })) == 0;
    }
    bool isWall(int ply, Squares squares, Disc disc) const {
        const Square first = *each(squares);
        const bool across = (squares & only(first + 1)) != 0;
        std::array sides{true, true};
        for (int index = 0; index < std::popcount(squares); ++index) {
            const int row = first / 8 + (across ? 0 : index);
            const int column = first % 8 + (across ? index : 0);
            if (at(ply, row, column) != disc)
                return false;
            for (const int side : {0, 1}) {
                const int step = 2 * side - 1;
                sides[side] &=
                    at(ply, row + (across ? step : 0), column + (across ? 0 : step)) == Disc::None;
            }
        }
        return std::popcount(squares) >= 4 && (sides[0] || sides[1]);
    }
    bool isQuiet(int ply, Square move) const {
        const Squares loud = where([&](Square square) { return touchesEmpty(ply, square, move); });
        return (legal(ply) & only(move)) != 0 && (boards[ply].flips(move) & loud) == 0;
    }
    bool isAloneOn(int ply, Squares diagonal, Disc disc) const {
        const Disc other = disc == Disc::Own ? Disc::Other : Disc::Own;
        bool guards = false;
        for (const Square square : each(diagonal)) {
            if (at(ply, square) == other)
                return false;
            const int corner = square / 8 / 4 * 56 + square % 8 / 4 * 7;
            guards |= (xSquares & only(square)) != 0 && at(ply, square) == disc &&
                      at(ply, corner) == Disc::None;
        }
        return guards;
    }
    int lastPlyIn(Squares region) const {
        int last = 0;
        for (const Square square : each(region))
            last = plyOf(square) < 0 || last < 0 ? -1 : std::max(last, plyOf(square));
        return last;
    }
    bool passes() const {
        for (int ply = 0; ply < plies(); ply += 2) {
            if (legal(ply) == 0)
                return true;
        }
        return false;
    }
    bool isRegion(int ply, Squares squares) const {
        return allAre(ply, squares, Disc::None) &&
               (around(squares) & ~squares & boards[ply].empties()) == 0;
    }
    // The opponent's early move there finds all the other squares the player's.
    bool attacks(const Reason& reason) const {
        const int ply = plyOf(reason.square);
        return ply % 2 == 1 && ply < 8 &&
               allAre(ply, reason.squares ^ only(reason.square), Disc::Own);
    }
};

int distance(Square one, Square other) {
    return std::abs(one / 8 - other / 8) + std::abs(one % 8 - other % 8);
}

bool holds(const Reason& reason, const Play& played, const Play& better) {
    const Square square = reason.square;
    const Squares squares = reason.squares;
    const auto counts = [&](Squares now, Squares otherwise) {
        return squares == now && reason.count == std::popcount(now) &&
               reason.betterCount == std::popcount(otherwise);
    };
    const auto losesCorner = [&] {
        return (corners & only(square)) != 0 && played.isOpponents(square) &&
               !better.isOpponents(square);
    };
    switch (reason.kind) {
    case Kind::XSquare:
        return losesCorner() && distance(played.moves[0], square) == 2;
    case Kind::CSquare:
        return losesCorner() && distance(played.moves[0], square) == 1;
    case Kind::Corner:
        return losesCorner();
    case Kind::MissedCorner:
        return (corners & only(square)) != 0 && better.isOwn(square) && !played.isOwn(square);
    case Kind::Wedge:
        return played.attacks(reason) && std::popcount(squares & ~inside) == 3 &&
               played.allAre(played.plyOf(square) + 1, squares ^ only(square), Disc::Own) &&
               !(better.attacks(reason) &&
                 better.allAre(better.plyOf(square) + 1, squares ^ only(square), Disc::Own));
    case Kind::UnbalancedEdge:
        return played.attacks(reason) &&
               std::popcount(squares & ~only(square) & ~inside & ~corners) == 5 &&
               (around(only(square)) & corners & played.boards[played.plyOf(square)].empties()) !=
                   0;
    case Kind::Mobility:
        return counts(played.legal(1), better.legal(1)) && reason.count > reason.betterCount;
    case Kind::OwnMobility:
        return counts(played.legal(2), better.legal(2)) && reason.count < reason.betterCount;
    case Kind::BrokenWall:
        return played.isWall(0, squares, Disc::Other) && !played.allAre(1, squares, Disc::Other) &&
               better.allAre(1, squares, Disc::Other);
    case Kind::BuiltWall:
        return played.isWall(1, squares, Disc::Own) && !played.allAre(0, squares, Disc::Own) &&
               !better.isWall(1, squares, Disc::Own);
    case Kind::Frontier:
        return counts(played.frontier(), better.frontier()) && reason.count > reason.betterCount;
    case Kind::Diagonal:
        return (better.isAloneOn(3, squares, Disc::Own) &&
                !played.isAloneOn(3, squares, Disc::Own)) ||
               (played.isAloneOn(4, squares, Disc::Other) &&
                !better.isAloneOn(4, squares, Disc::Other));
    case Kind::Access:
        return played.isRegion(2, squares) && (played.legal(2) & squares) == 0 &&
               ((better.legal(2) | only(better.moves[0])) & squares) != 0;
    case Kind::Parity:
        return played.isRegion(0, squares) && played.lastPlyIn(squares) % 2 == 1 &&
               better.lastPlyIn(squares) % 2 == 0;
    case Kind::QuietMove:
        return played.isQuiet(0, square) && played.moves[0] != square &&
               (!played.isQuiet(2, square) || (around(only(square)) & corners) != 0) &&
               (better.moves[0] == square || better.isQuiet(2, square));
    case Kind::Pass:
        break;
    }
    return played.passes() && !better.passes();
}

Moves gameOfAmateurs(Searcher& searcher, std::mt19937_64& random) {
    Moves moves;
    for (Game game; !game.isOver(); game.play(moves.back()))
        moves.push_back(chooseMove(searcher, game.position(), 4, 1, random));
    return moves;
}

} // namespace

class ReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfReasonIsOnTheBoard() {
        Searcher searcher({1, 1 << 20});
        std::mt19937_64 random(1);
        std::set<std::string_view> seen;
        for (int trial = 0; trial < 25; ++trial) {
            const Moves moves = gameOfAmateurs(searcher, random);
            Game game;
            for (const MoveReview& move : reviewGame(searcher, {}, moves, {6, 12})) {
                Moves line = move.refutation;
                line.insert(line.begin(), move.move);
                const Play played(game.position(), line);
                const Play better(game.position(), move.betterLine);
                for (const Reason& reason : reasonsAgainst(game.position(), move)) {
                    QVERIFY2(holds(reason, played, better), sentenceOf(reason).c_str());
                    QVERIFY(move.loss >= inaccuracy);
                    seen.insert(nameOf(reason.kind));
                }
                game.play(move.move);
            }
        }
        QCOMPARE(seen.size(), static_cast<int>(Kind::Pass) + 1);
    }

    void aLineHasNoReasonAgainstItself() {
        Searcher searcher({1, 1 << 20});
        std::mt19937_64 random(2);
        const Moves moves = gameOfAmateurs(searcher, random);
        for (std::size_t played = 0; played < moves.size(); ++played) {
            const Position position = Game(std::span(moves).first(played)).position();
            const Moves line = searcher.analyse(position, {6}).line;
            QVERIFY(
                reasonsAgainst(position, line[0], {line.begin() + 1, line.end()}, line).empty());
        }
    }
};

MOHREH_SUITE(ReasonsTest)
#include "reasons_test.moc"
