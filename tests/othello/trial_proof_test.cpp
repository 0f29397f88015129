#include "othello/search/trial/trial_proof.h"
#include "support/othello_games.h"
#include "support/suite.h"

#include <QTest>

using namespace mohreh;
using namespace mohreh::othello;
using core::InstructionSet;

namespace {

bool leadsByMoreThan(const Position& position, int alpha) {
    if (position.moves() == 0)
        return position.isOver() ? position.finalLead() > alpha
                                 : !leadsByMoreThan(position.passed(), -alpha - 1);
    bool leads = false;
    for (const Square square : each(position.moves()))
        leads = leads || !leadsByMoreThan(position.after(square), -alpha - 1);
    return leads;
}

} // namespace

class TrialProofTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<InstructionSet>("instructions");
        QTest::newRow("AVX2") << InstructionSet::Avx2;
        QTest::newRow("AVX-512") << InstructionSet::Avx512;
    }

    void init() {
        QFETCH_GLOBAL(const InstructionSet, instructions);
        if (core::bestInstructionSet() < instructions)
            QSKIP("this processor lacks those instructions");
        proof_.emplace(instructions, nodes_);
    }

    void agreesWithPlainSearchWhoeverWins() {
        std::mt19937_64 random(1);
        int givenUp = 0;
        int lost = 0;
        int unmended = 0;
        for (int trial = 0; trial < 4000; ++trial) {
            const int empties = trial % 11;
            const Position position = random() % 2 == 0 ? test::playedPosition(random, empties)
                                                        : test::scatteredPosition(random, empties);
            const int alpha = static_cast<int>(random() % 130) - 65;
            bool mended = false;
            const auto found = prove(position, alpha, [&](const Position& next) {
                mended = true;
                return leadsByMoreThan(next, -alpha - 1);
            });
            QVERIFY(found != leadsByMoreThan(position, alpha));
            givenUp += found ? 0 : 1;
            lost += found == true ? 1 : 0;
            unmended += found == true && !mended ? 1 : 0;
        }
        QVERIFY(givenUp < 10); // a side that must always pass leaves the other every order of moves
        QVERIFY(lost > 1000 && lost < 3000);
        QVERIFY(unmended > lost / 2);
    }

    void aMendingMayStartOtherProofs() {
        std::mt19937_64 random(2);
        for (int trial = 0; trial < 300; ++trial) {
            const Position position = test::playedPosition(random, 9);
            const int alpha = static_cast<int>(random() % 40) - 20;
            const std::function<bool(const Position&)> wins = [&](const Position& next) {
                bool won = false;
                for (const Square square : each(next.moves()))
                    won = won || prove(next.after(square), alpha, wins) == true;
                return won;
            };
            QCOMPARE(prove(position, alpha, wins),
                     std::optional(!leadsByMoreThan(position, alpha)));
        }
    }

    void aProofThatIsTooLargeIsGivenUpAndLeavesRoomForTheNext() {
        std::mt19937_64 random(3);
        const auto never = [](const Position&) { return false; };
        for (int trial = 0; trial < 20; ++trial) {
            QCOMPARE(prove(test::playedPosition(random, 40), 0, never), std::optional<bool>());
            QCOMPARE(prove(test::playedPosition(random, 10), 64, never), std::optional(true));
        }
    }

private:
    template <class Wins>
    std::optional<bool> prove(const Position& position, int alpha, const Wins& wins) {
        return proof_ ? proof_->proveLoss(position, position.moves(), alpha, wins) : std::nullopt;
    }

    std::uint64_t nodes_ = 0;
    std::optional<TrialProof> proof_;
};

MOHREH_SUITE(TrialProofTest)
#include "trial_proof_test.moc"
