// What we write, held to the forms that other programs take.
#include "othello/formats/formats.h"
#include "support/suite.h"

#include <QTest>

using namespace mohreh::othello;

namespace {

QString converted(const QString& text, Format format) {
    return QString::fromStdString(write(readRecords(text.toStdString()).at(0), format));
}

} // namespace

class WrittenGamesTest : public QObject {
    Q_OBJECT

private slots:
    void sgfSpellsSquaresAsEdaxDoes() {
        QCOMPARE(converted("(;GM[2];B[fe];W[df])", Format::Sgf),
                 "(;GM[2]FF[4]CA[UTF-8]AP[Mohreh:1]SZ[8]AB[e4][d5]AW[d4][e5]PL[B];B[f5];W[d6])\n");
    }

    void ggfHasOnlyWhatNTestKnows() {
        QCOMPARE(
            converted("(;EV[Cup]PB[A [x\\]\nB\\\\];B[f5])", Format::Ggf),
            "(;GM[Othello]PC[Cup]PB[A (x) B/]PW[]RE[?]TI[0]TY[8]BO[8 -------- -------- -------- "
            "---O*--- ---*O--- -------- -------- -------- *]B[F5];)\n");
    }

    void ggfResults_data() {
        QTest::addColumn<QString>("result");
        QTest::newRow("RE[W+Resign]") << "-64.00:r";
        QTest::newRow("RE[B+R]") << "+64.00:r";
        QTest::newRow("RE[B+Time]") << "+64.00:t";
        QTest::newRow("RE[W+Forfeit]") << "-64.00:r";
        QTest::newRow("RE[W+0.5]") << "-0.50";
        QTest::newRow("RE[Draw]") << "+0.00";
        QTest::newRow("RE[B+]") << "?";
        QTest::newRow("RE[B+somehow]") << "?";
        QTest::newRow("RE[B+];B[e6];W[f4];B[e3];W[f6];B[g5];W[d6];B[e7];W[f5];B[c5]") << "+64.00";
    }
    void ggfResults() {
        const QString ggf = converted(QString("(;%1)").arg(QTest::currentDataTag()), Format::Ggf);
        QTEST(ggf.section("RE[", 1).section(']', 0, 0), "result");
    }
};

MOHREH_SUITE(WrittenGamesTest)
#include "written_games_test.moc"
