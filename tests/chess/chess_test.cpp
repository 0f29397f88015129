#include "chess/script.h"
#include "support/checks.h"
#include "support/suite.h"

#include <QTest>

#include <random>

using namespace mohreh;
using namespace mohreh::chess;
using Kind = Operation::Kind;

namespace {

// The statement, on a plain list of pieces.
struct PlainBoard {
    std::vector<Piece> pieces{{Sort::King, Color::White, {-10, -10}},
                              {Sort::King, Color::Black, {10, 10}}};

    bool isMate(Color color) const {
        const Position king = pieces[static_cast<int>(color)].position;
        return std::ranges::any_of(pieces, [&](const Piece& piece) {
            return piece.sort == Sort::Pawn && piece.color != color &&
                   std::abs(piece.position.x - king.x) <= 1 &&
                   std::abs(piece.position.y - king.y) <= 1;
        });
    }

    std::string_view apply(const Operation& operation) {
        const auto& [kind, piece, to] = operation;
        const auto here = std::ranges::find(pieces, piece.position, &Piece::position);
        const auto there = std::ranges::find(pieces, to, &Piece::position);
        if (kind == Kind::IsMate)
            return isMate(piece.color) ? "True" : "False";
        if (kind == Kind::Add && piece.sort == Sort::Pawn && here == pieces.end()) {
            pieces.push_back(piece);
        } else if (kind == Kind::Remove && here != pieces.end() && here->sort == Sort::Pawn) {
            pieces.erase(here);
        } else if (kind == Kind::Move && here != pieces.end() && *here == piece &&
                   (there == pieces.end() ||
                    (there->sort == Sort::Pawn && there->color != piece.color))) {
            here->position = to;
            if (there != pieces.end())
                pieces.erase(there);
        } else {
            return "invalid query";
        }
        return "";
    }
};

std::vector<Piece> piecesOf(const Board& board) {
    std::vector<Piece> pieces{*board.at(board.king(Color::White)),
                              *board.at(board.king(Color::Black))};
    for (const auto& [position, color] : board.pawns())
        pieces.push_back({Sort::Pawn, color, position});
    std::ranges::sort(pieces, {}, &Piece::position);
    return pieces;
}

QString outputOf(const QString& script) {
    const std::string text = script.toStdString();
    core::LineReader lines(text);
    Board board;
    QStringList outputs;
    while (const auto line = lines.next()) {
        if (const auto operation = readOperation(*line))
            outputs << QString::fromStdString(std::string(apply(board, *operation).output()));
    }
    return outputs.join('|');
}

} // namespace

class ChessTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheStatementAndUndoes() {
        std::mt19937_64 random(1);
        const auto square = [&] {
            return Position{8 + static_cast<int>(random() % 4), 8 + static_cast<int>(random() % 4)};
        };
        Board board;
        PlainBoard plain;
        for (int step = 0; step < 30000; ++step) {
            Operation operation{
                static_cast<Kind>(random() % 4),
                {static_cast<Sort>(random() % 2), static_cast<Color>(random() % 2), square()},
                square()};
            if (random() % 2 == 0)
                operation.piece = plain.pieces[random() % plain.pieces.size()];
            const auto before = piecesOf(board);
            undo(board, operation, apply(board, operation));
            QCOMPARE(piecesOf(board), before);

            const auto read = *readOperation({1, writeOperation(operation)});
            QCOMPARE(apply(board, read).output(), plain.apply(operation));
            auto expected = plain.pieces;
            std::ranges::sort(expected, {}, &Piece::position);
            QCOMPARE(piecesOf(board), expected);
        }
    }

    void aMovedPieceKnowsItsSquare() {
        Board board;
        Piece king{Sort::King, Color::White, {-10, -10}};
        QCOMPARE(board.move(king, {10, 10}), Verdict::OntoKing);
        QCOMPARE(board.move(king, {9, 9}), Verdict::Done);
        QCOMPARE(king.position, (Position{9, 9}));
        QVERIFY(!board.isMate(Color::Black));
    }

    void runs_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("output");
        QTest::newRow("example")
            << "add P white 9 9\nis_mate black # True\nmove K black 10 10 9 9\nremove 9 9"
            << "|True||invalid query";
        QTest::newRow("as Python")
            << "board.add(Piece(\"P\", 'Black', (−۹, -9)))\nIS_MATE(white)" << "|True";
        QTest::newRow("with Python's names") << "board.add(Piece(sort='P', color='white', "
                                                "position=(9, 9)))\nprint(board.is_mate('black'))"
                                             << "|True";
        QTest::newRow("nothing wraps") << "move K black 10 10 9223372036854775807 0\nadd P white "
                                          "-9223372036854775808 0\nis_mate black\n"
                                          "add P white 9223372036854775806 1\nis_mate black"
                                       << "||False||True";
    }
    void runs() {
        QFETCH(QString, script);
        QTEST(outputOf(script), "output");
    }

    void refuses_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        QTest::newRow("range") << "#\nremove 9223372036854775808 0"
                               << "f:2: \"9223372036854775808\" is outside the signed 64-bit range";
        QTest::newRow("short") << "add P white 1" << "f:1: a coordinate is missing";
        QTest::newRow("long") << "remove 1 2 3"
                              << "f:1: \"3\" follows a whole operation; write one to a line";
        QTest::newRow("sort") << "add Q white 1 1" << "f:1: \"Q\" is not a sort; use K or P";
        QTest::newRow("colour") << "is_mate red"
                                << "f:1: \"red\" is not a colour; use white or black";
        QTest::newRow("fraction") << "remove 1.5 2" << "f:1: \"1.5\" is not a whole number";
    }
    void refuses() {
        QFETCH(QString, script);
        QTEST(test::refusalOf([&] { outputOf(script); }), "message");
    }
};

MOHREH_SUITE(ChessTest)
#include "chess_test.moc"
