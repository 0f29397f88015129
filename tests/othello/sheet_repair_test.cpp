// Score sheets with slips, and the search for the games that they were meant for.
#include "othello/formats/transcript.h"
#include "support/public_data.h"
#include "support/slipped_sheets.h"
#include "support/suite.h"

using namespace mohreh;
using namespace mohreh::othello;
using Kind = SheetSlip::Kind;

namespace {

Moves movesOf(std::string_view text) {
    return movesIn({1, std::string(text)});
}

// A tournament game, which White won by 49 to 15.
const Moves& game() {
    static const Moves moves =
        movesOf("f5d6c3d3c4f4f6f3e3b4c5e6a4c6g3g4h4b5g6g5h6h5f7e7e8d7d8a3a2b3"
                "a5f8g8f2e2c7c8e1c2d2c1d1f1b2b1a1a6g1g2h1h2h3h7g7h8b6a7b7b8a8");
    return moves;
}

Square squareOf(int move) {
    return game()[move - 1];
}

Sheet::Entry& entryOf(Sheet& sheet, int move) {
    return *std::ranges::find(sheet.entries, squareOf(move), &Sheet::Entry::square);
}

Sheet swapped(Sheet sheet, int one, int other) {
    std::swap(entryOf(sheet, one).number, entryOf(sheet, other).number);
    return sheet;
}

Sheet blanked(Sheet sheet, int move) {
    std::erase(sheet.entries, Sheet::Entry(entryOf(sheet, move)));
    return sheet;
}

Sheet shifted(Sheet sheet, int from, int by) {
    for (Sheet::Entry& entry : sheet.entries) {
        if (entry.number >= from)
            entry.number += by;
    }
    return sheet;
}

std::string retyped(std::string_view text) {
    return typedMovesOf(sheetOfTyped(text));
}

// The true game is first, for this one reason.
bool isMendedBy(const Sheet& sheet, const SheetSlip& slip) {
    const SheetRepairs found = repairSheet(sheet);
    return found.fault && !found.repairs.empty() && found.repairs.front().moves == game() &&
           found.repairs.front().slips == std::vector{slip};
}

bool areLegalAndDifferent(const std::vector<SheetRepair>& repairs) {
    return std::ranges::all_of(repairs, [&](const SheetRepair& repair) {
        return !firstFaultOf(sheetOf(repair.moves)) &&
               std::ranges::count(repairs, repair.moves, &SheetRepair::moves) == 1;
    });
}

} // namespace

class SheetRepairTest : public QObject {
    Q_OBJECT

    const Sheet whole_ = sheetOf(game());

private slots:
    void movesAreReadAsPeopleTypeThem() {
        QCOMPARE(retyped("F5d6 C3"), "f5 d6 c3");
        QCOMPARE(retyped("1. f5 d6\r\n2.c3, pass d3 (34-30)"), "f5 d6 c3 d3");
        QCOMPARE(retyped("f۵ D۶ ؟؟ c4"), "f5 d6 ? ? c4");
        QCOMPARE(retyped("f5 j6 c3 ?? f4"), "f5 ? c3 ? ? f4");
        QCOMPARE(retyped("f5d9c3 سلام d3"), "f5 ? c3 ? d3");
        QCOMPARE(retyped(" \n"), "");
    }

    void theFirstFaultIsNamed() {
        using Fault = SheetFault::Kind;
        QVERIFY(!firstFaultOf(whole_));
        QCOMPARE(firstFaultOf(blanked(whole_, 23)), (SheetFault{Fault::Missing, 23}));
        QCOMPARE(firstFaultOf(shifted(whole_, 24, -1)), (SheetFault{Fault::Repeated, 23}));
        QCOMPARE(firstFaultOf(sheetOfTyped("f5 d6 a1 ? c3")), (SheetFault{Fault::Illegal, 3, 0}));
    }

    void eachSlipIsFoundAndNamed() {
        const Square at = squareOf(23);
        QVERIFY(isMendedBy(swapped(whole_, 23, 24), {Kind::Swapped, 23, at, {23, squareOf(24)}}));
        QVERIFY(isMendedBy(swapped(whole_, 23, 50), {Kind::Swapped, 23, at, {23, squareOf(50)}}));
        QVERIFY(isMendedBy(shifted(whole_, 23, -1), {Kind::Repeated, 23, at, {22, at}}));
        QVERIFY(isMendedBy(shifted(whole_, 23, 1), {Kind::Skipped, 23, at, {24, at}}));
        QVERIFY(isMendedBy(blanked(whole_, 23), {Kind::Blank, 23, at, {0, at}}));
        QVERIFY(isMendedBy(shifted(blanked(whole_, 23), 24, -1), {Kind::LeftOut, 23, at, {0, at}}));

        Sheet sheet = whole_;
        entryOf(sheet, 23).number = 83;
        QVERIFY(isMendedBy(sheet, {Kind::WrongNumber, 23, at, {83, at}}));
        sheet = whole_;
        entryOf(sheet, 23).square = *squareNamed("d4");
        QVERIFY(isMendedBy(sheet, {Kind::WrongSquare, 23, at, {23, *squareNamed("d4")}}));
        sheet = shifted(whole_, 23, 1);
        sheet.entries.push_back({23, squareOf(22)});
        QVERIFY(isMendedBy(sheet, {Kind::Extra, 23, pass, {23, squareOf(22)}}));
    }

    void manyPlainSlipsAreMendedAtOnce() {
        Sheet sheet = swapped(whole_, 30, 31);
        for (const int move : {7, 19, 38, 45})
            sheet = blanked(sheet, move);
        const SheetRepairs found = repairSheet(shifted(sheet, 52, 1));
        QVERIFY(!found.repairs.empty());
        QCOMPARE(found.repairs.front().moves, game());
        QCOMPARE(found.repairs.front().slips.size(), 6U);
    }

    void aLegalSheetComesFirstAsItStands() {
        // The last two are a whole game but for its last move, and one that ends in a wipe-out.
        for (const Moves& moves :
             {game(), Moves(game().begin(), game().begin() + 20),
              Moves(game().begin(), game().end() - 1), movesOf("e6f4e3f6g5d6e7f5c5")}) {
            Sheet sheet = sheetOf(moves);
            sheet.darkDiscs = 1;
            const SheetRepairs found = repairSheet(sheet);
            QVERIFY(!found.fault);
            QCOMPARE(found.repairs.at(0).moves, moves);
            QVERIFY(found.repairs[0].slips.empty() && !found.repairs[0].fitsScore);
            QVERIFY(areLegalAndDifferent(found.repairs));
        }
        QCOMPARE(repairSheet(blanked(whole_, 60)).repairs.at(1).moves, game());
    }

    void unfinishedAndShortGamesAreMended() {
        const Moves start(game().begin(), game().begin() + 35);
        QCOMPARE(repairSheet(shifted(sheetOf(start), 12, -1)).repairs.at(0).moves, start);
        QCOMPARE(repairSheet(sheetOfTyped("e6 f4 e3 ? g5 d6 e7 f5 c5")).repairs.at(0).moves,
                 movesOf("e6f4e3f6g5d6e7f5c5"));
    }

    void theScoreChoosesBetweenRepairs() {
        Sheet sheet = whole_;
        for (const int move : {54, 55, 56, 57})
            sheet = blanked(sheet, move);
        const auto scoreOf = [](const SheetRepair& repair) {
            return Game(repair.moves).discCount(Side::Dark);
        };
        const std::vector<SheetRepair> repairs = repairSheet(sheet).repairs;
        const auto other = std::ranges::find_if(repairs, [&](const SheetRepair& repair) {
            return scoreOf(repair) != scoreOf(repairs.front());
        });
        QVERIFY(other != repairs.end());
        sheet.darkDiscs = scoreOf(*other);
        QCOMPARE(repairSheet(sheet).repairs.at(0).moves, other->moves);

        const Game wipeOut(movesOf("e6f4e3f6g5d6e7f5c5"));
        QVERIFY(endsWithDarkDiscs(wipeOut, 13) && endsWithDarkDiscs(wipeOut, 64));
        QVERIFY(!endsWithDarkDiscs(wipeOut, 14) && !endsWithDarkDiscs(Game(), 2));
    }

    void aSureEntryIsNeverChanged() {
        Sheet sheet = whole_;
        Sheet::Entry& corrected = entryOf(sheet, 23);
        corrected.square = squareOf(47);
        QCOMPARE(repairSheet(sheet).repairs.at(0).moves, game());
        corrected.isSure = true;
        const SheetRepairs found = repairSheet(sheet);
        // The play would now be better with a swap near the end too, but the sheet needs none.
        QCOMPARE(found.repairs.at(0).slips.size(), 1U);
        for (const SheetRepair& repair : found.repairs)
            QCOMPARE(repair.moves[22], corrected.square);
    }

    void nonsenseGetsNoRepairAndBoundedWork() {
        std::mt19937_64 random(1);
        Moves moves = game();
        std::ranges::reverse(moves);
        const SheetRepairs found = repairSheet(sheetOf(moves));
        QVERIFY(found.repairs.empty());
        QCOMPARE(found.fault, (SheetFault{SheetFault::Kind::Illegal, 1, moves.front()}));
        QVERIFY(found.nodes < 1'500'000);

        moves.resize(200, 0);
        QCOMPARE(repairSheet(sheetOf(moves)).fault, (SheetFault{SheetFault::Kind::TooLong, 200}));
        QVERIFY(repairSheet({}).repairs.empty());
        for (const std::size_t count : {1, 2, 5, 64}) {
            Sheet sheet;
            while (sheet.entries.size() < count)
                sheet.entries.push_back({static_cast<int>(1 + random() % Sheet::highestNumber),
                                         static_cast<Square>(random() % 64)});
            QVERIFY(areLegalAndDifferent(repairSheet(sheet).repairs));
        }
    }

    void aStoppedSearchGivesNothing() {
        std::stop_source source;
        source.request_stop();
        const SheetRepairs found = repairSheet(blanked(whole_, 23), source.get_token());
        QVERIFY(found.repairs.empty());
        QCOMPARE(found.nodes, 0U);
    }

    // Try any change of the odds on 2019's games, with another seed. No sheet gives its score.
    void tournamentSheetsAreMended() {
        MOHREH_NEED_DATA();
        int count = qEnvironmentVariableIntValue("MOHREH_SHEETS");
        if (count <= 0)
            count = 200;
        const QByteArray bytes = test::contentsOf(test::dataPath("othello/wthor/WTH_2025.wtb"));
        int mended = 0;
        for (const test::SlippedSheet& made :
             test::slippedSheets(bytes.toStdString(), 2025, count)) {
            const SheetRepairs found = repairSheet(made.sheet);
            QVERIFY(areLegalAndDifferent(found.repairs));
            if (made.isAmongFirst(3, found))
                ++mended;
        }
        qInfo("the true game is among the first three repairs of %d sheets in %d", mended, count);
        QVERIFY(10 * mended >= 9 * count);
    }
};

MOHREH_SUITE(SheetRepairTest)
#include "sheet_repair_test.moc"
