// A book that is made of searches of any depth, from any position.
#include "othello/book/growing_book.h"
#include "support/othello_games.h"
#include "support/suite.h"

#include <QTest>

using namespace mohreh;
using namespace mohreh::othello;

namespace {

// Every move is worth `value`, but for the first, which is a disc better.
Survey madeUp(const Position& position, Value value, Draft draft) {
    std::vector<MoveValue> moves;
    for (const Square move : each(position.moves()))
        moves.push_back({move, moves.empty() ? value + perDisc : value, draft});
    return surveyOf(position, moves);
}

Value plainValue(const Position& position) {
    if (position.isOver())
        return position.finalLead() * perDisc;
    if (position.moves() == 0)
        return -plainValue(position.passed());
    Value best = -bestValue;
    for (const Square move : each(position.moves()))
        best = std::max(best, -plainValue(position.after(move)));
    return best;
}

Value valueOf(const GrowingBook& book, const Position& position, Square move) {
    const std::vector<MoveValue> moves = book.valuesOf(position).moves;
    const auto found = std::ranges::find(moves, move, &MoveValue::move);
    return found == moves.end() ? bestValue + 1 : found->value;
}

} // namespace

class OwnBookTest : public QObject {
    Q_OBJECT

private slots:
    void aValueIsBackedUpUnlessTheSearchAboveWasDeeper() {
        std::mt19937_64 random(1);
        const Position top = test::playedPosition(random, 40);
        const Square first = *each(top.moves());
        const Position middle = top.after(first);
        const Square second = *each(middle.moves());
        GrowingBook book(18);
        book.add(std::array{madeUp(top, 0, {20, 0}), madeUp(middle, 5 * perDisc, {14, 0})});
        QCOMPARE(valueOf(book, top, first), perDisc);
        book.add(std::array{madeUp(middle, 5 * perDisc, {20, 0})});
        QCOMPARE(valueOf(book, top, first), -6 * perDisc);
        book.add(std::array{madeUp(middle.after(second), -10 * perDisc, {20, 0}),
                            madeUp(middle, 0, {16, 0})}); // which is passed over
        for (int symmetry = 0; symmetry < symmetries; ++symmetry)
            QCOMPARE(valueOf(book, top.turned(symmetry), turned(first, symmetry)), -9 * perDisc);
        QCOMPARE(book.valuesOf(top).moves.front().value, 0);
    }

    // Searches of every depth are mixed, passes and all.
    void whatIsCalledExactIsExact() {
        std::mt19937_64 random(2);
        Searcher searcher({.threads = 1, .memoryBytes = 1 << 20});
        int backedUp = 0;
        for (int trial = 0; trial < 40; ++trial) {
            const Position start = test::playedPosition(random, 7);
            if (start.moves() == 0)
                continue;
            GrowingBook book(2);
            for (auto tasks = book.nextTasks(3, start); !tasks.empty();
                 tasks = book.nextTasks(3, start)) {
                for (const SurveyTask& task : tasks) {
                    const Limits limits{.depth = 2, .exactFrom = 4, .lines = Limits::everyMove};
                    book.add(
                        std::array{random() % 2 == 0
                                       ? survey(searcher, task, 2)
                                       : surveyOf(task.position,
                                                  searcher.analyse(task.position, limits).moves)});
                }
                for (const MoveValue& known : book.valuesOf(start).moves) {
                    if (known.draft.exact()) {
                        QCOMPARE(known.value, -plainValue(start.after(known.move)));
                        ++backedUp;
                    }
                }
                QVERIFY(book.size() < 5000);
            }
        }
        QVERIFY(backedUp > 20);
    }

    void itGrowsOnlyBelowItsRoot() {
        std::mt19937_64 random(3);
        const Position root = test::playedPosition(random, 40);
        Searcher searcher({.threads = 1, .memoryBytes = 1 << 20});
        GrowingBook book(4);
        book.add(std::array{madeUp({}, 0, {20, 0}), madeUp(root, 0, {2, 0})});
        QVERIFY(book.nextTasks(4, root).at(0).position == canonicalOf(root)); // it is too shallow
        for (int round = 0; round < 6; ++round) {
            for (const SurveyTask& task : book.nextTasks(4, root)) {
                QVERIFY(task.position.emptyCount() <= 40);
                book.add(std::array{survey(searcher, task, 4)});
            }
        }
        QVERIFY(book.size() > 20 && book.valuesOf(root).line.size() > 1);
    }
};

MOHREH_SUITE(OwnBookTest)
#include "own_book_test.moc"
