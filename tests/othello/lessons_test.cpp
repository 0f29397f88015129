#include "othello/practice/task_maker.h"
#include "othello/practice/worksheet.h"
#include "othello/study/canonical.h"
#include "othello/study/reason_text.h"
#include "support/suite.h"

#include <QTest>

using namespace mohreh;
using namespace mohreh::othello;
using Merit = JudgedMove::Merit;

namespace {

// The mover's final lead. It shares nothing with the searcher.
int leadIn(const Position& position, int least = -64, int most = 64) {
    if (position.isOver())
        return position.finalLead();
    if (position.moves() == 0)
        return -leadIn(position.passed(), -most, -least);
    for (const Square move : each(position.moves())) {
        if (least < most)
            least = std::max(least, -leadIn(position.after(move), -most, -least));
    }
    return least;
}

int leadAfter(const Position& position, Square move) {
    return -leadIn(position.after(move));
}

int linesTurnedBy(const Position& position, Square move) {
    int lines = 0;
    for (const auto& rays : {raysFrom[move].rising, raysFrom[move].falling}) {
        for (const Squares ray : rays)
            lines += static_cast<int>((ray & position.flips(move)) != 0);
    }
    return lines;
}

const Lesson& lesson(std::string_view name) {
    return lessons()[lessonNamed(name).value()];
}

std::vector<LessonTask> tasksOf(std::string_view name, int count, std::uint64_t seed = 1) {
    Searcher searcher({1, 1 << 22});
    std::mt19937_64 random(seed);
    std::set<std::uint64_t> used;
    std::vector<LessonTask> tasks;
    while (std::ssize(tasks) < count) {
        tasks.push_back(*makeLessonTask(searcher, lesson(name), random, used));
        used.insert(keyOf(tasks.back().position));
    }
    return tasks;
}

Squares movesOf(const LessonTask& task, Merit merit) {
    Squares moves = 0;
    for (const JudgedMove& judged : task.moves) {
        if (judged.merit == merit)
            moves |= only(judged.move);
    }
    return moves;
}

// The right moves are just those of which `solves` holds, and all others are wrong.
void checkRuleTasks(std::string_view name,
                    const std::function<bool(const LessonTask&, Square)>& solves) {
    for (const LessonTask& task : tasksOf(name, 6)) {
        const Squares legal = task.position.position().moves();
        QCOMPARE(movesOf(task, Merit::Right), only(task.answer().move));
        QCOMPARE(movesOf(task, Merit::Wrong), legal & ~only(task.answer().move));
        QVERIFY(task.moves.size() >= 2);
        for (const Square move : each(legal))
            QCOMPARE(solves(task, move), move == task.answer().move);
    }
}

// As the quick pass would hand it over.
Card doubtedCard(const Game& position, Square played) {
    return {.position = position,
            .played = played,
            .best = played,
            .loss = blunder,
            .isConfirmed = false};
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyReasonHasTheLessonOfItsIdea() {
        std::set<int> reached;
        for (int kind = 0; kind <= static_cast<int>(Reason::Kind::Pass); ++kind) {
            const int index = lessonFor(static_cast<Reason::Kind>(kind));
            QCOMPARE(std::string(lessons()[index].title),
                     ideaOf(static_cast<Reason::Kind>(kind)).title);
            reached.insert(index);
        }
        for (int index = 0; index < std::ssize(lessons()); ++index) {
            QCOMPARE(reached.contains(index), lessons()[index].teachesIdea());
            QCOMPARE(lessonNamed(lessons()[index].name), index);
        }
        QVERIFY(!lessonNamed("castling"));
    }

    void theTasksOnTheRulesFollowTheRules() {
        checkRuleTasks("trap", [](const LessonTask& task, Square move) {
            return (task.position.position().flips(move) & task.marked) != 0;
        });
        checkRuleTasks("lines", [](const LessonTask& task, Square move) {
            const int lines = linesTurnedBy(task.position.position(), move);
            return lines >= 3 &&
                   task.question.text().find(std::to_string(lines)) != std::string::npos;
        });
        checkRuleTasks("pass", [](const LessonTask& task, Square move) {
            const Position next = task.position.position().after(move);
            return next.moves() == 0 && !next.isOver();
        });
        checkRuleTasks("count", [](const LessonTask& task, Square move) {
            return leadAfter(task.position.position(), move) > 0;
        });
    }

    void aTemptingMoveIsAMistakeForTheLessonsReason_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(lessons()); ++index) {
            if (lessons()[index].teachesIdea())
                QTest::newRow(std::string(lessons()[index].name).c_str()) << index;
        }
    }
    void aTemptingMoveIsAMistakeForTheLessonsReason() {
        QFETCH(int, index);
        const LessonTask task = tasksOf(lessons()[index].name, 1).front();
        const Position& position = task.position.position();
        const JudgedMove& tempting = task.judged(task.tempting.value());
        QCOMPARE(std::ssize(task.moves), std::popcount(position.moves()));
        QVERIFY(std::popcount(position.flips(tempting.move)) >
                std::popcount(position.flips(task.answer().move)));
        QVERIFY(task.answer().merit == Merit::Right && tempting.merit == Merit::Wrong);
        const Moves refutation(tempting.line.begin() + 1, tempting.line.end());
        const auto reasons =
            reasonsAgainst(position, tempting.move, refutation, task.answer().line);
        QCOMPARE(lessonFor(reasons.at(0).kind), index);
        QCOMPARE(tempting.reasons.at(0), reasons.at(0));

        Searcher another({1, 1 << 22});
        for (const Square move : each(movesOf(task, Merit::Wrong)))
            QVERIFY(judgeMove(another, task.position, move, {12, 21}).loss >= mistake);
    }

    void everyVerdictAgreesWithAnExhaustiveSearch() {
        int others = 0; // moves that are accepted, though they are not the answer
        for (const LessonTask& task : tasksOf("regions", 20)) {
            const Position& position = task.position.position();
            const int best = leadIn(position);
            for (const JudgedMove& judged : task.moves) {
                const int loss = best - leadAfter(position, judged.move);
                QCOMPARE(judged.merit == Merit::Right, loss == 0);
                QCOMPARE(judged.merit == Merit::Wrong, loss >= 4);
                if (loss >= 4)
                    QCOMPARE(judged.verdict.text(),
                             fmt::format("{} loses {} discs.", nameOf(judged.move), loss));
                else if (judged.move != task.answer().move)
                    ++others;
            }
        }
        QVERIFY(others > 0);
    }

    void doingWhatTheQuestionAsksIsNeverWrong() {
        for (const LessonTask& task : tasksOf("corners", 4)) {
            const auto offersCorner = [&](Square move) {
                return (task.position.position().after(move).moves() & corners) != 0;
            };
            QVERIFY(!offersCorner(task.answer().move));
            for (const Square move : each(movesOf(task, Merit::Wrong)))
                QVERIFY(offersCorner(move));
        }
    }

    void aSeedGivesItsOwnTasksAndNoneTwice() {
        const auto keysOf = [](std::uint64_t seed) {
            std::set<std::uint64_t> keys;
            for (const LessonTask& task : tasksOf("trap", 12, seed))
                keys.insert(keyOf(task.position));
            return keys;
        };
        QCOMPARE(keysOf(1).size(), 12U);
        QCOMPARE(keysOf(1), keysOf(1));
        QVERIFY(keysOf(1) != keysOf(2));
    }

    void aStopEndsTheMaking() {
        Searcher searcher({1, 1 << 22});
        std::mt19937_64 random(1);
        std::stop_source stopper;
        stopper.request_stop();
        QVERIFY(!makeLessonTask(searcher, lesson("edges"), random, {}, stopper.get_token()));
        PuzzleMaker maker(searcher, 1, stopper.get_token());
        QVERIFY_THROWS_EXCEPTION(core::Cancelled, maker.endgame(8));
        QVERIFY_THROWS_EXCEPTION(core::Cancelled, maker.forLesson(lesson("edges")));
        QVERIFY_THROWS_EXCEPTION(core::Cancelled, maker.fromCard(doubtedCard({}, 19)));
    }

    void aKeyHasAnEndgamesWinAndItsLine() {
        Searcher searcher({1, 1 << 22});
        PuzzleMaker maker(searcher, 1);
        for (const int empties : {4, 7, 10}) {
            const Puzzle puzzle = maker.endgame(empties);
            Position position = puzzle.position.position();
            const int lead = leadAfter(position, puzzle.answer);
            QCOMPARE(position.emptyCount(), empties);
            QVERIFY(puzzle.explanation.starts_with(fmt::format("It wins by {} discs.", lead)));
            QCOMPARE(puzzle.line.at(0), puzzle.answer);
            for (const Square move : puzzle.line)
                position = position.after(move);
            QVERIFY(position.isOver());
            QCOMPARE(std::abs(position.finalLead()), lead);
        }
    }

    void aCardIsConfirmedAndComesOnceWithEveryMoveAsGood() {
        Searcher searcher({1, 1 << 22});
        PuzzleMaker maker(searcher, 1);
        int withSeveral = 0;
        for (const LessonTask& task : tasksOf("regions", 20)) {
            const Position& position = task.position.position();
            QVERIFY(!maker.fromCard(doubtedCard(task.position, task.answer().move)));
            const Card card = doubtedCard(task.position, *task.tempting);
            const Puzzle puzzle = maker.fromCard(card).value();
            QCOMPARE(puzzle.crossed, only(card.played));
            for (const Square move : each(position.moves()))
                QCOMPARE(move == puzzle.answer || (puzzle.asGood & only(move)) != 0,
                         leadAfter(position, move) == leadIn(position));
            withSeveral += static_cast<int>(puzzle.asGood != 0);

            const Position mirrored = position.turned(1);
            QVERIFY(!maker.fromCard(card));
            Setup setup{mirrored.mover, mirrored.waiter, task.position.sideToMove()};
            if (setup.toMove == Side::Light)
                std::swap(setup.dark, setup.light);
            QVERIFY(!maker.fromCard(doubtedCard(Game(setup), turned(card.played, 1))));
        }
        QVERIFY(withSeveral > 0);
    }
};

MOHREH_SUITE(LessonsTest)
#include "lessons_test.moc"
