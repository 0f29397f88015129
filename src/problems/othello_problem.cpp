#include "core/text.h"
#include "othello/formats/formats.h"
#include "othello/formats/transcript.h"
#include "problems/all_problems.h"
#include "problems/othello_mistakes.h"
#include "problems/othello_step.h"
#include "problems/othello_traps.h"

#include <algorithm>

namespace mohreh::problems {
namespace {

using namespace othello;

std::string outputOf(const Moves& moves, Mistakes made) {
    MistakenOthelloBoard board(made);
    for (const Square move : moves)
        board.play(move);
    return board.output();
}

Moves movesOf(const std::string& input) {
    const auto records = readRecords(input);
    return records.empty() ? Moves() : records.front().moves;
}

// It stops early if the game ends.
Moves randomGame(std::mt19937_64& random, int length) {
    Moves moves;
    for (Game game; std::ssize(moves) < length && !game.isOver(); game.play(moves.back())) {
        Squares legal = game.position().moves();
        for (auto skipped = random() % std::popcount(legal); skipped > 0; --skipped)
            legal &= legal - 1;
        moves.push_back(std::countr_zero(legal));
    }
    return moves;
}

bool isLegal(const Moves& moves) {
    Game game;
    return std::ranges::all_of(moves, [&](Square move) { return game.play(move); });
}

class OthelloProblem final : public ModelledProblem {
public:
    Limits usualLimits() const override { return usualLimitsOf(ProblemKind::Othello); }

    const std::vector<std::string>& fixedCases() const override {
        static const auto cases = [] {
            std::vector<std::string> all{"3\nD3 E3 F5\n", "4\nF5 F4 C3 C4\n"};
            for (const char* trap : othelloTraps)
                all.push_back(writeJudgeInput(movesOf(trap)));
            // For each mistake, the shortest of a few games that show it.
            for (const Mistakes made :
                 {OthelloMistake::Chains, OthelloMistake::Wraps, OthelloMistake::JumpsGaps,
                  OthelloMistake::OneDirection, OthelloMistake::NegativeIndices}) {
                std::mt19937_64 random(1);
                Moves moves;
                for (int tries = 0; outputOf(moves, made) == outputOf(moves, 0); ++tries)
                    moves = randomGame(random, 1 + tries / 100);
                all.push_back(writeJudgeInput(moves));
            }
            return all;
        }();
        return cases;
    }

    std::string randomCase(std::mt19937_64& random, double size) const override {
        const int longest = 5 + static_cast<int>(55 * size);
        return writeJudgeInput(randomGame(
            random, random() % 2 == 0 ? longest : 1 + static_cast<int>(random() % longest)));
    }

    std::string answer(const std::string& input) const override {
        return writeJudgeOutput(readRecords(input).front().end()) + '\n';
    }

    std::string caseOf(const std::string& typed) const override {
        const std::vector<Record> records = readRecords(typed);
        if (records.size() != 1 || records.front().moves.empty() ||
            records.front().start != Setup())
            throw core::InputError(
                0, core::tr("a case is one game from the usual start, with one move at least"));
        return writeJudgeInput(records.front().moves);
    }

    // A game's moves depend on each other, so the shorter traps are candidates too.
    void offerSimplerCases(const std::string& input, const Take& take) const override {
        const Moves moves = movesOf(input);
        std::vector<Moves> games;
        for (const std::string& trap : fixedCases())
            games.push_back(movesOf(trap));
        for (int at = 0; at < std::ssize(moves); ++at) {
            games.emplace_back(moves.begin(), moves.begin() + at);
            for (int dropped = 1; dropped <= 2 && at + dropped < std::ssize(moves); ++dropped) {
                Moves& rest = games.emplace_back(moves);
                rest.erase(rest.begin() + at, rest.begin() + at + dropped);
            }
        }
        std::ranges::stable_sort(games, {}, &Moves::size);
        for (const Moves& game : games) {
            if (!game.empty() && game.size() < moves.size() && isLegal(game) &&
                take(writeJudgeInput(game)))
                return;
        }
    }

    // Counts can come right again, so no beginning may be passed over.
    std::optional<Comparison> firstWrongStep(const Trial& whole,
                                             const TryCase& tryCase) const override {
        const Moves moves = movesOf(whole.test.input);
        for (std::size_t count = 1; count <= moves.size(); ++count) {
            const auto beginning = std::span(moves).first(count);
            const Trial trial = count == moves.size() ? whole : tryCase(writeJudgeInput(beginning));
            const std::string counts = answerIn(trial.run.output);
            if (trial.run.succeeded() && sameOutput(counts, trial.test.expected))
                continue;
            Comparison comparison = explainLastMove(beginning);
            if (trial.run.succeeded())
                comparison.explanation.emplace_back(
                    core::tr("The counts are then {0}, and the program prints {1}."),
                    core::trimmed(trial.test.expected), core::quoted(core::trimmed(counts)));
            else
                comparison.explanation.emplace_back(core::tr("With this step, the program fails."));
            if (count > 1)
                comparison.explanation.emplace_back(
                    core::tr("Its counts are right after each earlier move."));
            return comparison;
        }
        return std::nullopt;
    }

    std::vector<KnownMistake> knownMistakes() const override { return othelloMistakes(); }
    int mostMistakesAtOnce() const override { return 3; }
    int numbersInAnswer() const override { return 2; }

    std::optional<std::string> misread(const std::string& input, Mistakes made) const override {
        return outputOf(movesOf(input), made);
    }

    // At the first move after which the boards differ, or else at the last.
    Comparison compare(const Trial& trial, Mistakes made) const override {
        MistakenOthelloBoard right(0);
        MistakenOthelloBoard wrong(made);
        Comparison comparison{"othello"};
        for (int number = 1; const Square move : movesOf(trial.test.input)) {
            right.play(move);
            wrong.play(move);
            comparison.title = {core::tr("After move {0}, {1}"), number++, othello::nameOf(move)};
            comparison.expected = right.diagram();
            comparison.actual = wrong.diagram();
            if (comparison.markFirstDifference()) {
                comparison.step = number - 1;
                break;
            }
            comparison.expected.marked = comparison.actual.marked = move;
        }
        const auto caption = [](const MistakenOthelloBoard& board) {
            return core::Message(core::tr("counts {0}"), core::trimmed(board.output()));
        };
        comparison.expected.caption = caption(right);
        comparison.actual.caption = caption(wrong);
        if (made == 0)
            comparison.actual = {};
        return comparison;
    }
};

} // namespace

std::unique_ptr<Problem> othelloProblem() {
    return std::make_unique<OthelloProblem>();
}

} // namespace mohreh::problems
