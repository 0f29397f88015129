#include "core/phrase.h"
#include "judge/othello_traps.h"
#include "judge/problem.h"
#include "othello/formats/formats.h"
#include "othello/formats/transcript.h"

#include <algorithm>

namespace mohreh::judge {
namespace {

using namespace othello;

enum class Fault {
    NoPasses,
    NoPassesNoIllegalMoves,
    Chains,
    Wraps,
    NoDiagonals,
    OneDirection,
    RunsOfFive,
    JumpsGaps,
    EmptiesToWinner,
    Swapped,
};

// A student's program, with one fault.
class Misreading {
public:
    explicit Misreading(Fault fault) : fault_(fault) {}

    std::string output(const Moves& moves) {
        for (const Square move : moves) {
            const bool forgets =
                fault_ == Fault::NoPasses || fault_ == Fault::NoPassesNoIllegalMoves;
            if (!forgets && !canMove())
                turn();
            if (fault_ != Fault::NoPassesNoIllegalMoves || flips(move) != 0)
                place(move);
            turn();
        }
        int dark = std::popcount(darks_ ? position_.mover : position_.waiter);
        int light = std::popcount(darks_ ? position_.waiter : position_.mover);
        if (fault_ == Fault::EmptiesToWinner && position_.isOver() && dark != light)
            (dark > light ? dark : light) += position_.emptyCount();
        return fault_ == Fault::Swapped ? fmt::format("{} {}\n", light, dark)
                                        : fmt::format("{} {}\n", dark, light);
    }

private:
    void turn() {
        position_ = position_.passed();
        darks_ = !darks_;
    }

    bool canMove() const {
        for (const Square square : each(position_.empties())) {
            if (flips(square) != 0)
                return true;
        }
        return false;
    }

    Squares runFrom(Square square, int files, int ranks) const {
        Squares run = 0;
        for (int step = 1; step <= (fault_ == Fault::RunsOfFive ? 6 : 63); ++step) {
            const int file = square % 8 + step * files;
            const Square here = square + step * (8 * ranks + files);
            if (here < 0 || here > 63 || (fault_ != Fault::Wraps && (file < 0 || file > 7)))
                break;
            if ((position_.mover & only(here)) != 0)
                return run;
            if ((position_.waiter & only(here)) == 0 && fault_ != Fault::JumpsGaps)
                break;
            run |= position_.waiter & only(here);
        }
        return 0;
    }

    Squares flips(Square square) const {
        Squares flipped = 0;
        for (int way = 0; way < 9 && (flipped == 0 || fault_ != Fault::OneDirection); ++way) {
            if (way != 4 && (way % 2 == 1 || fault_ != Fault::NoDiagonals))
                flipped |= runFrom(square, way % 3 - 1, way / 3 - 1);
        }
        return flipped;
    }

    void place(Square square) {
        const Squares flipped = flips(square);
        position_.mover |= flipped | only(square);
        position_.waiter &= ~position_.mover;
        for (const Square next : each(fault_ == Fault::Chains ? flipped : 0))
            place(next);
    }

    Fault fault_;
    Position position_;
    bool darks_ = true;
};

Moves movesOf(const std::string& input) {
    return readRecords(input).front().moves;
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

class OthelloProblem final : public Problem {
public:
    const std::vector<std::string>& fixedCases() const override {
        static const auto cases = [] {
            std::vector<std::string> all{"3\nD3 E3 F5\n", "4\nF5 F4 C3 C4\n"};
            for (const char* trap : othelloTraps)
                all.push_back(writeJudgeInput(movesOf(trap)));
            // For each fault, the shortest of a few games that show it.
            for (const Fault fault :
                 {Fault::Chains, Fault::Wraps, Fault::JumpsGaps, Fault::OneDirection}) {
                std::mt19937_64 random(1);
                Moves moves;
                for (int tries = 0;
                     Misreading(fault).output(moves) == writeJudgeOutput(Game(moves)) + '\n';
                     ++tries)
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

    // A game's moves depend on each other, so the shorter traps are candidates too.
    std::vector<std::string> simplerCases(const std::string& input) const override {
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
        std::vector<std::string> cases;
        for (const Moves& game : games) {
            if (!game.empty() && game.size() < moves.size() && isLegal(game))
                cases.push_back(writeJudgeInput(game));
        }
        return cases;
    }

    std::vector<Mistake> mistakes() const override {
        const auto mistake = [](Fault fault, const std::string& description) {
            return Mistake{description, [fault](const std::string& input) {
                               return Misreading(fault).output(movesOf(input));
                           }};
        };
        return {
            mistake(Fault::NoPasses, core::tr("it forgets that a player with no move passes")),
            mistake(Fault::NoPassesNoIllegalMoves,
                    core::tr("it forgets that a player with no move passes")),
            mistake(Fault::Chains, core::tr("it lets flipped discs flip others")),
            mistake(Fault::Wraps, core::tr("it lets a run wrap around the board's edge")),
            mistake(Fault::NoDiagonals, core::tr("it does not flip along diagonals")),
            mistake(Fault::OneDirection, core::tr("it flips in only one direction")),
            mistake(Fault::RunsOfFive, core::tr("it misses a run of six discs")),
            mistake(Fault::JumpsGaps, core::tr("it lets a run pass over empty squares")),
            mistake(Fault::EmptiesToWinner, core::tr("it gives the empty squares to the winner")),
            mistake(Fault::Swapped, core::tr("it prints light's count before dark's"))};
    }
};

} // namespace

std::unique_ptr<Problem> othelloProblem() {
    return std::make_unique<OthelloProblem>();
}

} // namespace mohreh::judge
