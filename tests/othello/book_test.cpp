#include "core/input_error.h"
#include "othello/book/growing_book.h"
#include "othello/formats/transcript.h"
#include "othello/play/book_moves.h"
#include "othello/play/levels.h"
#include "othello/protocols/gtp.h"
#include "othello/protocols/nboard.h"
#include "othello/study/review.h"
#include "support/files.h"
#include "support/suite.h"
#include "trainer/book/make_book.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace mohreh;
using namespace mohreh::othello;

namespace {

Position after(const char* moves) {
    return Game(movesIn({1, moves})).position();
}

// As if a search after these moves had found this move and value, and the others this far behind.
Survey found(const char* moves, const char* move, double discs, double gap = 20) {
    const Position position = canonicalOf(after(moves));
    const Position next = canonicalOf(after(moves).after(squareNamed(move).value()));
    Survey survey{{position, noMove, static_cast<Value>(discs * perDisc)}, {}, {10, 0}};
    for (const Square square : each(position.moves())) {
        const bool isBest = canonicalOf(position.after(square)) == next;
        if (isBest)
            survey.entry.searchedMove = square;
        survey.gaps.push_back(static_cast<Value>(isBest ? 0 : gap * perDisc));
    }
    return survey;
}

// After F5, White's D6 is worth 1, F6 -1 and F4 -6. The searches had depth 10.
std::string smallBook() {
    GrowingBook book(10);
    book.add(std::array{found("", "f5", 0), found("f5", "d6", 0), found("f5d6", "c3", 2),
                        found("f5d6c3", "d3", 1), found("f5f6", "e6", 1), found("f5f4", "e3", 6)});
    return book.bytes();
}

std::string textOf(const std::vector<MoveValue>& moves) {
    std::string text;
    for (const MoveValue& move : moves)
        text +=
            fmt::format("{} {} at {}; ", nameOf(move.move), discsOf(move.value), move.draft.depth);
    return text;
}

// It knows nothing of canonical forms, or of the values that the file has backed up.
class PlainMinimax {
public:
    explicit PlainMinimax(const BookFile& file) {
        for (std::size_t index = 0; index < file.size(); ++index) {
            const BookEntry entry = file[index];
            for (int symmetry = 0; symmetry < symmetries; ++symmetry)
                searched_[entry.position.turned(symmetry)] = {turned(entry.searchedMove, symmetry),
                                                              entry.searchedValue};
        }
    }

    Value valueOf(const Position& position) const {
        const auto [searchedMove, searchedValue] = searched_.at(position);
        Value best = -bestValue;
        for (const Square move : each(position.moves())) {
            if (searched_.contains(position.after(move)))
                best = std::max(best, -valueOf(position.after(move)));
            else if (move == searchedMove)
                best = std::max(best, searchedValue);
        }
        return best;
    }

private:
    std::map<Position, std::pair<Square, Value>> searched_;
};

std::string refusalOf(const trainer::BookOrder& order) {
    try {
        trainer::makeBook(order);
    } catch (const core::InputError& error) {
        return error.what();
    }
    return "";
}

} // namespace

class BookTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;
    std::string made_;

    trainer::BookOrder order(std::size_t positions, const QString& name) const {
        return {positions, folder_.filePath(name).toStdU16String(), 4, 2};
    }
    std::string bytesOf(const QString& name) const {
        return test::contentsOf(folder_.filePath(name)).toStdString();
    }

private slots:
    void initTestCase() {
        trainer::makeBook(order(1500, "made"));
        made_ = bytesOf("made");
    }

    void valuesAreBackedUpAsByAPlainMinimax() {
        const BookFile file(made_);
        const Book book(made_);
        const PlainMinimax plain(file);
        QCOMPARE(file.size(), 1500);
        int changed = 0;
        for (std::size_t index = 0; index < file.size(); ++index) {
            const BookEntry entry = file[index];
            QCOMPARE(entry.value, plain.valueOf(entry.position));
            QCOMPARE(book.movesOf(entry.position).front().value, entry.value);
            changed += entry.value != entry.searchedValue ? 1 : 0;
        }
        QVERIFY(changed > 100);
    }

    void symmetriesAndTranspositionsAreOnePosition() {
        const BookFile file(made_);
        const Book book(made_);
        std::set<Position> seen;
        for (std::size_t index = 0; index < file.size(); ++index) {
            const Position position = file[index].position;
            QVERIFY(!seen.contains(position));
            for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
                seen.insert(position.turned(symmetry));
                const auto moves = book.movesOf(position.turned(symmetry));
                QCOMPARE(moves.size(), book.movesOf(position).size());
                for (const MoveValue& move : book.movesOf(position)) {
                    const auto twin =
                        std::ranges::find(moves, turned(move.move, symmetry), &MoveValue::move);
                    QVERIFY(twin != moves.end() && twin->value == move.value);
                }
            }
        }
    }

    void aMoveIsAsDeepAsItsLine() {
        const std::string bytes = smallBook();
        const Book book(bytes);
        QCOMPARE(textOf(book.movesOf(after("f5"))), "D6 1 at 12; F6 -1 at 11; F4 -6 at 11; ");
        QCOMPARE(textOf(book.movesOf(after("c4e3f6"))), "E6 1 at 10; ");
        QCOMPARE(textOf(book.movesOf(after("f5d6c3d3"))), "");
        QCOMPARE(book.lineAfter(Position(), 37), movesIn({1, "f5d6c3d3"}));
    }

    void theLineThatLosesLeastGrowsFirst() {
        const std::string bytes = smallBook();
        const auto tasks = GrowingBook(bytes).nextTasks(1);
        QCOMPARE(tasks.size(), 1);
        QVERIFY(tasks[0].position == canonicalOf(after("f5d6c3d3")));
    }

    void aPositionIsSearchedAgainOnlyAfterAClearFall() {
        for (const auto& [reply, again] : {std::pair(2.5, false), {4.0, true}}) {
            GrowingBook book(10);
            book.add(std::array{found("", "f5", 0), found("f5", "d6", 0, 2),
                                found("f5d6", "c3", reply)});
            const auto tasks = book.nextTasks(0);
            QCOMPARE(tasks.size(), again ? 1 : 0);
            for (const SurveyTask& task : tasks) {
                QVERIFY(task.position == canonicalOf(after("f5")));
                QCOMPARE(std::popcount(task.among), 2);
                for (const Square move : each(task.among))
                    QVERIFY(canonicalOf(task.position.after(move)) != canonicalOf(after("f5d6")));
            }
        }
        QVERIFY(GrowingBook(made_).nextTasks(0).empty());
    }

    void anInterruptedRunResumesWithoutRepeatingItself() {
        trainer::BookOrder wanted = order(400, "resumed");
        wanted.secondsBetweenSaves = 0;
        const auto interrupt = [](std::size_t positions, std::size_t) {
            if (positions >= 300)
                throw core::Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(core::Cancelled, trainer::makeBook(wanted, interrupt));
        const std::string early = bytesOf("resumed");
        QCOMPARE(GrowingBook(early).bytes(), early);

        std::size_t spent = 0;
        trainer::makeBook(wanted, [&](std::size_t, std::size_t searches) { spent = searches; });
        const std::string late = bytesOf("resumed");
        const BookFile before(early);
        const BookFile grown(late);
        QCOMPARE(grown.size(), 400);
        QVERIFY(spent >= 400 - before.size() && spent < 200);
        for (std::size_t index = 0; index < before.size(); ++index)
            QVERIFY(grown.find(before[index].position));
    }

    void aFileThatIsNotThisBookIsRefusedAndLeftAlone() {
        std::string flipped = made_;
        flipped[flipped.size() / 2] ^= 1;
        const std::string illegal = BookFile::write(4, std::array{BookEntry{{}, 0}}, "1234");
        for (const auto& [bytes, message] :
             std::initializer_list<std::pair<std::string, std::string>>{
                 {"f5d6\n", "this is not an opening book"},
                 {flipped, "the book is damaged"},
                 {made_.substr(0, 16), "the book is damaged"},
                 {made_.substr(0, made_.size() - 1), "the book is damaged"},
                 {illegal, "the book is damaged"},
                 {smallBook(), "the book has depth 10, not 4; remove it to start anew"}}) {
            test::writeFile(folder_.filePath("bad"), QByteArray::fromStdString(bytes));
            QCOMPARE(refusalOf(order(10, "bad")), message);
            QCOMPARE(bytesOf("bad"), bytes);
        }
        QCOMPARE(refusalOf(order(10, "no/folder")), "cannot be written");
    }

    void onlyDeeperValuesReplaceTheSearchs() {
        const std::string bytes = smallBook();
        Analysis analysis;
        analysis.moves = {{45, 3 * perDisc, {12}}, {29, 0, {11}}, {43, -perDisc, {13}}};
        QCOMPARE(Book(bytes).deepen(analysis, after("f5")), only(29) | only(43));
        QCOMPARE(textOf(analysis.moves), "F6 3 at 12; D6 1 at 12; F4 -6 at 11; ");

        analysis.moves = {{45, 3 * perDisc, {5}}};
        Book(bytes).deepen(analysis, after("f5"));
        QCOMPARE(analysis.value, perDisc);
        QCOMPARE(analysis.line, (Moves{43, 18, 19}));
    }

    void aReviewUsesTheBookWhereItIsDeeper() {
        const std::string bytes = smallBook();
        const Book book(bytes);
        Searcher searcher({1, 1 << 20});
        const Moves moves = movesIn({1, "f5f4e3f6"});
        const auto reviews = reviewGame(searcher, {}, moves, {4}, {}, {}, &book);
        QVERIFY(reviews[1].fromBook && reviews[2].fromBook && !reviews[3].fromBook);
        QCOMPARE(nameOf(reviews[1].best), "D6");
        QCOMPARE(reviews[1].loss, 7 * perDisc);
        QCOMPARE(reviews[2].loss, 0);
        QVERIFY(!judgeMove(searcher, Game(Moves{37}), 29, {12}, {}, &book).fromBook);
    }

    void weakerLevelsDrawMoreLooselyAndLeaveSooner() {
        const std::string bytes = smallBook();
        const Book book(bytes);
        std::mt19937_64 random(1);
        const auto timesDrawn = [&](int level, Square move) {
            int times = 0;
            for (int trial = 0; trial < 1000; ++trial)
                times += drawBookMove(book, after("f5"), level, random) == move ? 1 : 0;
            return times;
        };
        QVERIFY(timesDrawn(1, 29) > timesDrawn(6, 29) + 50);
        QCOMPARE(timesDrawn(9, 29), 0);
        QVERIFY(timesDrawn(9, 45) > 50);
        QVERIFY(!drawBookMove(book, after("f5d6"), 1, random));
        QCOMPARE(drawBookMove(book, after("f5d6c3"), 9, random), 19);
        QVERIFY(!drawBookMove(book, after("f5d6c3"), topLevel, random));
    }

    void theShippedBookIsLargeAndDeep() {
        QVERIFY(shippedBook().size() >= 30'000);
        QVERIFY(shippedBook().depth() >= 18);
    }

    void levelNineVariesItsOpeningsAndLosesLittle() {
        const Book& book = shippedBook();
        std::mt19937_64 random(1);
        std::set<Position> openings;
        for (int game = 0; game < 300; ++game) {
            Position position;
            Value lost = 0;
            for (int played = 0; played < 8; ++played) {
                const Square move = drawBookMove(book, position, 9, random).value();
                const auto moves = book.movesOf(position);
                lost +=
                    moves.front().value - std::ranges::find(moves, move, &MoveValue::move)->value;
                position = position.after(move);
            }
            QVERIFY(lost <= 4 * perDisc);
            if (game < 30)
                openings.insert(canonicalOf(position));
        }
        QVERIFY(openings.size() >= 15);
    }

    void theProtocolsPlayFromTheBook() {
        // No search would choose the parallel opening, or give it this value.
        GrowingBook odd(10);
        odd.add(std::array{found("", "f5", -9), found("f5", "f4", 9)});
        const std::string bytes = odd.bytes();
        const Book book(bytes);
        for (const std::optional<int> level : {std::optional<int>(), std::optional(8)}) {
            ProtocolPlayer player{Searcher({1, 1 << 16}), 2, {}, level, {}, "", &book};
            Gtp gtp(player);
            gtp.answer("play b f5");
            QCOMPARE(gtp.answer("genmove w"), "= F4\n\n");
            QStringList said;
            {
                NBoard nboard(player, [&](const std::string& line) { said << line.c_str(); });
                for (const char* line : {"move F5", "hint 1", "go"})
                    nboard.take(line);
            }
            QCOMPARE(said.first(), "book F4 9.00 0 10");
            QCOMPARE(said.last(), level ? "=== F4" : "=== F4/9.00/0.000");
        }
    }
};

MOHREH_SUITE(BookTest)
#include "book_test.moc"
