#include "core/text.h"
#include "othello/formats/obf.h"
#include "othello/play/levels.h"
#include "othello/search/proof_guess.h"
#include "othello/search/worker.h"
#include "othello/study/review.h"
#include "support/othello_games.h"
#include "support/public_data.h"
#include "support/suite.h"
#include "support/trials.h"

#include <fmt/format.h>

#include <set>

using namespace mohreh;
using namespace mohreh::othello;
using core::InstructionSet;

namespace {

Value plainEvaluation(const Position& position) {
    const Network& network = shippedNetwork();
    const Features features = Features::of(position);
    const auto sumAt = [&](int view, int place) {
        int sum = 0;
        for (const int row : features.countRows)
            sum = std::clamp(sum + network.rows[row][place], -128, 127);
        for (int shape = 0; shape < shapeCount; ++shape)
            sum = std::clamp(sum + network.rows[features.readings.row(view, shape)][place], -128,
                             127);
        return std::max(sum, 0);
    };
    const Network::Head& head = network.heads[features.empties];
    auto hidden = head.hiddenBiases;
    int total = head.biases[0] + head.biases[1];
    for (int i = 0; i < Network::products; ++i) {
        int input = 0;
        for (int corner = 0; corner < 4; ++corner)
            input += (sumAt(corner, i) * sumAt(corner + 4, Network::products + i) +
                      sumAt(corner + 4, i) * sumAt(corner, Network::products + i)) /
                     4;
        total += input * head.fromProducts[i];
        for (int j = 0; j < Network::hiddenWidth; ++j)
            hidden[j] += input * head.hidden[i / 2][j][i % 2];
    }
    for (int j = 0; j < Network::hiddenWidth; ++j)
        total += std::clamp(hidden[j] >> 12, 0, 32767) * head.fromHidden[j];
    return total >> 12;
}

// Alpha-beta and nothing else.
Value plainValue(const Position& position, int depth, Value alpha = -bestValue,
                 Value beta = bestValue) {
    if (position.moves() == 0)
        return position.isOver() ? position.finalLead() * perDisc
                                 : -plainValue(position.passed(), depth, -beta, -alpha);
    if (depth == 0)
        return std::clamp(shippedNetwork().infer(Features::of(position)), 1 - bestValue,
                          bestValue - 1);
    for (const Square square : each(position.moves())) {
        if (alpha < beta)
            alpha = std::max(alpha, -plainValue(position.after(square), depth - 1, -beta, -alpha));
    }
    return alpha;
}

// With the processor's best instructions, if it lacks those.
Resources small(InstructionSet instructions = InstructionSet::Avx512) {
    return {1, 1 << 14, std::min(instructions, core::bestInstructionSet())};
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void theEvaluationIsTheSameInEverySymmetryAndInstructionSet() {
        std::mt19937_64 random(1);
        Searcher wide(small());
        Searcher narrow(small(InstructionSet::Avx2));
        Searcher portable(small(InstructionSet::Portable));
        for (int trial = 0; trial < 600; ++trial) {
            const int empties = 1 + trial % 60;
            const Position position = trial < 300 ? test::playedPosition(random, empties)
                                                  : test::scatteredPosition(random, empties);
            const Value value = plainValue(position, 0);
            QCOMPARE(portable.analyse(position, {0}).value, value);
            QCOMPARE(narrow.analyse(position, {0}).value, value);
            QCOMPARE(wide.analyse(position.turned(trial % symmetries), {0}).value, value);
            QCOMPARE(shippedNetwork().infer(Features::of(position)), plainEvaluation(position));
        }
    }

    void noPositionCanOverflowTheEvaluation() {
        constexpr std::int64_t largestProduct = 4 * (2 * 127 * 127 / 4);
        for (const Network::Head& head : shippedNetwork().heads) {
            std::int64_t total = std::abs(head.biases[0]) + std::abs(head.biases[1]);
            for (int i = 0; i < Network::hiddenWidth; ++i) {
                std::int64_t sum = std::abs(head.hiddenBiases[i]);
                for (const auto& pair : head.hidden)
                    sum += largestProduct * (std::abs(pair[i][0]) + std::abs(pair[i][1]));
                QVERIFY(sum <= std::numeric_limits<int>::max());
                total += std::int64_t{32767} * std::abs(head.fromHidden[i]);
            }
            for (const int weight : head.fromProducts)
                total += largestProduct * std::abs(weight);
            QVERIFY(total <= std::numeric_limits<int>::max());
        }
    }

    void symmetricMovesHaveOneValueInEveryReport() {
        const auto check = [](const Analysis& analysis) {
            for (const MoveValue& move : analysis.moves)
                QCOMPARE(move.value, analysis.moves.front().value);
        };
        const Analysis found =
            Searcher(small()).analyse({}, {.depth = 12, .lines = Limits::everyMove}, {}, check);
        QCOMPARE(found.moves.size(), 4U);
        check(found);
    }

    void shallowSearchesAgreeWithPlainAlphaBeta() {
        std::mt19937_64 random(2);
        for (int trial = 0; trial < test::trials(120); ++trial) {
            const int depth = 1 + trial % 4;
            const Position position = test::playedPosition(random, 9 + trial % 47);
            Searcher searcher(
                small(trial % 3 == 0 ? InstructionSet::Portable : core::bestInstructionSet()));
            const Analysis found = searcher.analyse(
                position, {.depth = depth, .lines = trial % 5 == 0 ? Limits::everyMove : 1});
            QCOMPARE(found.value, plainValue(position, depth));
            for (const MoveValue& move : found.moves)
                QCOMPARE(move.value, -plainValue(position.after(move.move), depth - 1));
        }
    }

    void endingsAgreeWithPlainAlphaBeta() {
        std::mt19937_64 random(3);
        std::array searchers{Searcher(small()), Searcher(small(InstructionSet::Avx2)),
                             Searcher(small(InstructionSet::Portable))};
        for (int trial = 0; trial < 1500; ++trial) {
            const int empties = trial < 1440 ? trial % 10 : 10 + trial % 4;
            const Position position = random() % 2 == 0 ? test::playedPosition(random, empties)
                                                        : test::scatteredPosition(random, empties);
            const bool everyMove = random() % 2 == 0 && empties < 12;
            const Analysis found = searchers[random() % 3].analyse(
                position, {.lines = everyMove ? Limits::everyMove : 1});
            QVERIFY(found.draft.exact());
            QCOMPARE(found.value, plainValue(position, 64));
            QCOMPARE(found.moves.empty(), position.isOver());
            for (const MoveValue& move : everyMove ? found.moves : std::vector<MoveValue>())
                QCOMPARE(move.value, -plainValue(position.after(move.move), 64));

            Position end = position;
            for (const Square move : found.line) {
                QVERIFY(move == pass ? end.moves() == 0 : (end.moves() & only(move)) != 0);
                end = end.after(move);
            }
            if (end.isOver())
                QCOMPARE(end.finalLead() * perDisc * (found.line.size() % 2 == 0 ? 1 : -1),
                         found.value);
            QVERIFY(end.isOver() || empties > 12);
        }
    }

    void theOutcomeIsTheSignOfTheScore() {
        std::mt19937_64 random(8);
        Searcher searcher(small());
        for (int trial = 0; trial < 600; ++trial) {
            const Position position = test::playedPosition(random, trial % 12);
            const Analysis found = searcher.analyse(
                position, {.lines = trial % 5 == 0 ? Limits::everyMove : 1, .outcomeOnly = true});
            QCOMPARE(found.value, std::clamp(plainValue(position, 64), -2 * perDisc, 2 * perDisc));
            for (const MoveValue& move : found.moves)
                QCOMPARE(move.value, std::clamp(-plainValue(position.after(move.move), 64),
                                                -2 * perDisc, 2 * perDisc));
        }
    }

    void aSearchKeepsToTheMovesThatItIsGiven() {
        std::mt19937_64 random(9);
        for (int trial = 0; trial < 60; ++trial) {
            const Position position = test::playedPosition(random, 20 + trial % 30);
            const Squares among = position.moves() & random();
            Value best = -bestValue;
            for (const Square square : each(among != 0 ? among : position.moves()))
                best = std::max(best, -plainValue(position.after(square), 2));
            if (position.moves() != 0)
                QCOMPARE(Searcher(small()).analyse(position, {.depth = 3, .among = among}).value,
                         best);
        }
    }

    // The portable search has no trial proofs, and the test above holds it to plain alpha-beta.
    void endingsWithTrialProofsAgreeWithThoseWithout() {
        std::mt19937_64 random(10);
        Searcher portable(small(InstructionSet::Portable));
        Searcher narrow(small(InstructionSet::Avx2));
        Searcher wide(small());
        for (int trial = 0; trial < test::trials(100); ++trial) {
            const int empties = 12 + trial % 5;
            const Position position = trial % 3 != 0 ? test::playedPosition(random, empties)
                                                     : test::scatteredPosition(random, empties);
            const Analysis found = wide.analyse(position, {});
            QCOMPARE(found.value, portable.analyse(position, {}).value);
            QCOMPARE(found.nodes, narrow.analyse(position, {}).nodes);
        }
    }

    // Long enough for ProbCut's rounds, whose guesses must not leak into the exact one.
    void aLongEndingIsWorthItsBestMove() {
        std::mt19937_64 random(4);
        for (int trial = 0; trial < 6; ++trial) {
            const Position position = test::playedPosition(random, 17);
            Value best = -bestValue;
            for (const Square square : each(position.moves()))
                best = std::max(best,
                                -Searcher({1, 1 << 20}).analyse(position.after(square), {}).value);
            QCOMPARE(Searcher(small()).analyse(position.turned(trial), {}).value, best);
        }
    }

    void sizesOfProofsAreLogarithms() {
        for (int power = 0; power < 40; ++power) {
            const std::uint64_t count = std::uint64_t{1} << power;
            QCOMPARE(logSizeOf(count), power * doubling);
            QCOMPARE(countOf(power * doubling), count);
            QCOMPARE(logSizeOf(3 * count), (power + 1) * doubling + doubling / 2);
            QCOMPARE(countOf(logSizeOf(3 * count)), 3 * count);
        }
        QCOMPARE(countOf(-doubling), 1U);
    }

    // Long enough for moves to be ordered by a look at their proofs. A search to a depth that
    // passes the end shares nothing with that.
    void endingsOrderedByProofSizeAgreeWithADeepSearch() {
        std::mt19937_64 random(12);
        for (int trial = 0; trial < test::trials(8); ++trial) {
            const Position position = test::playedPosition(random, 16);
            SharedState shared(shippedNetwork(), 1 << 20);
            const Value deep = makeWorker(shared)->search({position, {17}})->value;
            QCOMPARE(Searcher(small()).analyse(position, {}).value, deep);
        }
    }

    void aSearchIsRepeatable() {
        const auto nodes = [](InstructionSet instructions) {
            return Searcher({1, 1 << 20, instructions}).analyse({}, {10}).nodes;
        };
        QVERIFY(nodes(InstructionSet::Portable) > 1000);
        QCOMPARE(nodes(core::bestInstructionSet()), nodes(InstructionSet::Portable));
    }

    void solvesThePublicEndings() {
        MOHREH_NEED_DATA();
        const std::string text =
            test::contentsOf(test::dataPath("othello/obf/fforum-1-19.obf")).toStdString();
        Searcher searcher({2, 1 << 22});
        int count = 0;
        for (const std::string_view line : core::split(text, "\r\n")) {
            for (const MoveValue& move :
                 searcher.analyse(readPosition(line, 0).position(), {.lines = Limits::everyMove})
                     .moves)
                QVERIFY2(line.find(fmt::format("{}:{:+};", nameOf(move.move),
                                               move.value / perDisc)) != std::string::npos,
                         std::string(line).c_str());
            ++count;
        }
        QCOMPARE(count, 19);
    }

    void aReviewsLossesAddUpToTheResult() {
        std::mt19937_64 random(5);
        Searcher searcher({1, 1 << 20});
        for (int trial = 0; trial < 10; ++trial) {
            const Moves moves = test::randomGame(random);
            const Game start = Game(std::span<const Square>(moves).first(moves.size() - 9));
            Value lead =
                plainValue(start.position(), 64) * (start.sideToMove() == Side::Dark ? 1 : -1);
            for (const MoveReview& reviewed :
                 reviewGame(searcher, start.setup(), std::span(moves).last(9), quickLimits)) {
                QVERIFY(reviewed.exact);
                QCOMPARE(reviewed.loss == 0, reviewed.best == reviewed.move);
                lead += reviewed.side == Side::Dark ? -reviewed.loss : reviewed.loss;
            }
            QCOMPARE(lead, Game(moves).darksFinalLead() * perDisc);
        }
    }

    void higherLevelsWinAndGamesVary() {
        std::mt19937_64 random(6);
        Searcher searcher(small());
        std::set<Position> ends;
        for (const int level : {1, 4}) {
            int wins = 0;
            for (int trial = 0; trial < 10; ++trial) {
                Game game;
                while (!game.isOver())
                    QVERIFY(game.play(chooseMove(searcher, game.position(),
                                                 level + (game.sideToMove() == Side::Dark ? 3 : 0),
                                                 0, random)));
                wins += game.darksFinalLead() > 0 ? 1 : 0;
                ends.insert(game.position());
            }
            QVERIFY(wins >= 8);
        }
        QCOMPARE(ends.size(), 20);
    }

    void theClockIsUsedButNeverUsedUp() {
        std::mt19937_64 random(1);
        QVERIFY(shareOfClock(300, {}) > 10);
        double left = 300;
        for (int empties = 60; empties > 0; empties -= 2)
            left -= shareOfClock(left, test::scatteredPosition(random, empties));
        QVERIFY(left > 0 && left < 30);
    }

    void aRandomOpeningIsBalanced() {
        std::mt19937_64 random(7);
        Searcher searcher({1, 1 << 20});
        const Position position = Game(balancedOpening(searcher, random)).position();
        QCOMPARE(position.emptyCount(), 52);
        QVERIFY(std::abs(plainValue(position, 4)) < 5 * perDisc);
    }

    void theTableTellsApartPositionsOfOneHash() {
        std::mt19937_64 random(1);
        const Position first{0x0000'0008'1000'0000, 0x0000'0010'0800'0000};
        Position second = first;
        while (second == first || (second.mover & second.waiter) != 0) {
            second.mover = random() & 0x0F0F;
            second.waiter =
                core::scrambled(first.mover) + first.waiter - core::scrambled(second.mover);
        }
        QCOMPARE(hashOf(second), hashOf(first));
        const Draft exact{Draft::toTheEnd};
        Table table(1 << 16);
        table.store(Table::Key(first), exact, -bestValue, bestValue, 2 * perDisc, 19, 1);
        QVERIFY(!table.find(Table::Key(second)).settles(exact, -bestValue, bestValue));
        table.store(Table::Key(second), exact, -bestValue, bestValue, -8 * perDisc, 26, 1);
        QCOMPARE(table.find(Table::Key(first)).value(bestValue), 2 * perDisc);
        QCOMPARE(table.find(Table::Key(second)).value(bestValue), -8 * perDisc);
    }

    // Any change to the search or the weights alters this count. One that is meant changes it here.
    void theSignatureOfTheSearchStands() {
        Searcher searcher({1, 16 << 20, InstructionSet::Portable}); // which every machine has
        std::mt19937_64 random(1);
        std::uint64_t nodes = 0;
        for (int games = 0; games < 4; ++games) {
            for (Game game; !game.isOver();
                 game.play(chooseMove(searcher, game.position(), 6, 0, random))) {
                if (game.position().emptyCount() % 10 == 0)
                    nodes += searcher.analyse(game.position(), {14, 20}).nodes;
            }
        }
        QCOMPARE(nodes, 7'183'192);
    }
};

MOHREH_SUITE(SearchTest)
#include "search_test.moc"
