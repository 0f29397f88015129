#include "core/text.h"
#include "problems/all_problems.h"
#include "problems/chess_module.h"
#include "problems/chess_step.h"

namespace mohreh::problems {
namespace {

using namespace chess;
using Kind = Operation::Kind;

std::string lineOf(std::string_view output) {
    return output.empty() ? "" : std::string(output) + '\n';
}

// Each is short. What follows a refusal shows whether it changed the board.
std::vector<std::string> chessTraps() {
    std::vector<std::string> all{
        "add P white 9 9\nis_mate black\nmove K black 10 10 9 9\nremove 9 9\n"};
    for (const Color color : {Color::White, Color::Black}) {
        const int king = color == Color::White ? -10 : 10;
        // {0} and {1} are this side and the other; {2} and {3} their kings' squares; {4} is next to
        // {2}.
        for (const char* pattern :
             {"add K {0} 0 0\n",
              "remove {2}\n",
              "add P {1} {2}\n",
              "move K {0} {2} {3}\n",
              "move K {0} {2} {2}\n",
              "is_mate {0}\nadd P {0} {4}\nis_mate {0}\n",
              "move K {1} {3} {4}\nis_mate {0}\nis_mate {1}\n",
              "move K {0} {2} 0 0\nadd P {1} 1 1\nis_mate {0}\n",
              "add P {1} {4}\nmove K {0} {2} 0 0\nis_mate {0}\nadd P {0} {2}\n",
              "add P {1} 0 0\nmove K {0} {2} 0 0\nadd P {1} 0 1\nis_mate {0}\n",
              "add P {1} 0 0\nmove P {1} 0 0 {4}\nis_mate {0}\nremove 0 0\n",
              "add P {1} {4}\nadd P {0} 0 0\nmove P {0} 0 0 {4}\nis_mate {0}\n",
              "add P {1} {4}\nremove {4}\nis_mate {0}\nremove {4}\n",
              "add K {0} 0 0\nadd P {1} {2}\nremove {2}\nremove 0 0\nmove K {0} {2} 0 0\n",
              "add P {0} {4}\nadd P {1} {4}\nis_mate {0}\nmove K {0} {2} {4}\n",
              "move K {0} 0 0 1 1\nmove K {1} {2} 0 0\nmove P {0} {2} 0 0\n",
              "add P {0} 0 0\nmove P {0} 0 0 {3}\nmove P {0} 0 0 {2}\nremove 0 0\n",
              "add P {0} 0 0\nmove P {0} 0 0 0 0\nmove P {1} 0 0 1 1\nremove 0 0\n",
              "remove 0 0\n",
              "add P {1} {4}\nis_mate {1}\n",
              "move P {0} 0 0 1 1\n",
              "move K {0} {2} 0 0\n",
              "add P {1} 0 0\nadd P {0} 1 1\nmove P {0} 1 1 0 0\n",
              "add P {0} 0 0\nmove P {1} 0 0 1 1\n",
              "add P {0} 0 0\nmove P {0} 0 0 {3}\n"}) {
            all.push_back(fmt::format(fmt::runtime(pattern), nameOf(color), nameOf(opposite(color)),
                                      fmt::format("{0} {0}", king), fmt::format("{0} {0}", -king),
                                      fmt::format("{0} {0}", king + 1)));
        }
        for (int way = 0; way < 9; ++way) { // the middle one stands for a square that is two away
            all.push_back(fmt::format("add P {} {} {}\nis_mate {}\n", nameOf(opposite(color)),
                                      king + (way == 4 ? 2 : way % 3 - 1), king + way / 3 - 1,
                                      nameOf(color)));
        }
    }
    return all;
}

// What takes the right board from the end of this script back to the start.
std::string resetAfter(const std::string& script) {
    MistakenChessBoard board(0);
    for (const Operation& operation : scriptOf(script))
        board.apply(operation);
    const Board start;
    Script reset;
    for (const auto& [square, piece] : board.pieces()) {
        if (piece.first == Sort::Pawn)
            reset.push_back({Kind::Remove, {Sort::Pawn, piece.second, square}, {}});
    }
    for (const auto& [square, piece] : board.pieces()) {
        if (piece.first == Sort::King && square != start.king(piece.second))
            reset.push_back(
                {Kind::Move, {Sort::King, piece.second, square}, start.king(piece.second)});
    }
    return textOf(reset);
}

// A run of 20 cases must hold every trap, so they come first several to a case, and then alone.
std::vector<std::string> fixedChessCases() {
    constexpr std::size_t bundles = 18;
    constexpr auto farSquares =
        "move K white -10 -10 -1000000000 999999999\nadd P black -999999999 1000000000\n"
        "is_mate white\nmove P black -999999999 1000000000 -999999998 1000000000\nis_mate white\n";
    const std::vector<std::string> traps = chessTraps();
    std::vector<std::string> cases(1 + bundles);
    cases[0] = traps[0];
    for (std::size_t index = 1; index < traps.size(); ++index)
        cases[1 + (index - 1) * bundles / (traps.size() - 1)] +=
            traps[index] + resetAfter(traps[index]);
    cases.emplace_back(farSquares);
    cases.insert(cases.end(), traps.begin() + 1, traps.end());
    return cases;
}

// With `showsBoard`, each operation's output is followed by a line with the whole board.
class ChessProblem : public ModelledProblem {
public:
    explicit ChessProblem(bool showsBoard) : showsBoard_(showsBoard) {}

    const std::vector<std::string>& fixedCases() const override { return traps_; }

    std::string randomCase(std::mt19937_64& random, double size) const override {
        Board board;
        Script script(3 + random() % static_cast<int>(5 + 150 * size));
        const auto color = [&] { return static_cast<Color>(random() % 2); };
        const auto square = [&] {
            const std::uint64_t reach = random() % 12 == 0 ? 1'000'000'000 : 1 + random() % 2;
            const Position centre = reach > 2 ? Position() : board.king(color());
            const auto offset = [&] {
                return static_cast<std::int64_t>(random() % (2 * reach + 1) - reach);
            };
            return Position{centre.x + offset(), centre.y + offset()};
        };
        for (Operation& operation : script) {
            operation = {static_cast<Kind>(random() % 4),
                         {random() % 6 == 0 ? Sort::King : Sort::Pawn, color(), square()},
                         square()};
            if (operation.kind == Kind::Move && random() % 6 != 0)
                operation.piece = board.at(operation.piece.position)
                                      .value_or(*board.at(board.king(operation.piece.color)));
            apply(board, operation);
        }
        return textOf(script);
    }

    std::string answer(const std::string& input) const override {
        Board board;
        MistakenChessBoard shadow(0);
        std::string output;
        for (const Operation& operation : scriptOf(input)) {
            output += lineOf(apply(board, operation).output());
            if (showsBoard_) {
                shadow.apply(operation);
                output += positionLineOf(shadow.pieces());
            }
        }
        return output;
    }

    std::string caseOf(const std::string& typed) const override { return textOf(scriptOf(typed)); }

    void offerSimplerCases(const std::string& input, const Take& take) const override {
        const Script script = scriptOf(input);
        const auto count = static_cast<int>(script.size());
        for (int dropped = count / 2; dropped > 0; dropped /= 2) {
            for (int end = count; end >= dropped; end -= dropped) {
                Script rest = script;
                rest.erase(rest.begin() + end - dropped, rest.begin() + end);
                if (take(textOf(rest)))
                    return;
            }
        }
    }

    std::unique_ptr<Diagnosis> diagnose(std::span<const Trial> trials) const override {
        return showsBoard_ ? diagnoseChessModule(trials) : ModelledProblem::diagnose(trials);
    }

    std::optional<Comparison> firstWrongStep(const Trial& whole,
                                             const TryCase& tryCase) const override {
        if (!showsBoard_)
            return firstWrongOperation(whole, tryCase);
        if (whole.verdict == judge::Verdict::Accepted)
            return std::nullopt;
        const auto diagnosis = diagnoseChessModule({&whole, 1});
        const Symptom first = diagnosis->symptomsOf(whole).front();
        Comparison comparison = diagnosis->compare(whole, first, tryCase);
        if (const core::Message mistake = first.mistake.empty() ? first.kind : first.mistake;
            !mistake.empty())
            comparison.explanation.emplace_back(core::tr("The fault: {0}."), mistake);
        return comparison;
    }

    std::vector<KnownMistake> knownMistakes() const override { return chessMistakes(); }
    int mostMistakesAtOnce() const override { return 4; }
    int numbersInAnswer() const override { return 0; }
    std::vector<core::Message> notesOn(Mistakes made) const override {
        return notesOnChessMistakes(made);
    }

    std::optional<std::string> misread(const std::string& input, Mistakes made) const override {
        MistakenChessBoard board(made);
        std::string output;
        for (const Operation& operation : scriptOf(input))
            output += lineOf(board.apply(operation));
        return output;
    }

    // At the first operation that is seen to go wrong.
    Comparison compare(const Trial& trial, Mistakes made) const override {
        const Script script = scriptOf(trial.test.input);
        const auto lines = core::split(trial.run.output, "\r\n");
        MistakenChessBoard right(0);
        MistakenChessBoard wrong(made);
        for (int index = 0, line = 0; index < std::ssize(script); ++index) {
            const Position square = right.squareOf(script[index]);
            const std::string_view expected = right.apply(script[index]);
            std::string_view actual = wrong.apply(script[index]);
            if (made == 0 && (!expected.empty() || index + 1 == std::ssize(script)))
                actual = line < std::ssize(lines) ? core::trimmed(lines[line++]) : "";
            if (actual == expected && index + 1 < std::ssize(script))
                continue;
            Comparison comparison = compareBoards(
                right.pieces(), made == 0 ? std::nullopt : std::optional(wrong.pieces()), square);
            comparison.title = titleForOperation(script, index);
            comparison.expected.caption = captionForOutput(expected);
            comparison.actual.caption = captionForOutput(actual);
            return comparison;
        }
        return {};
    }

private:
    bool showsBoard_;
    std::vector<std::string> traps_ = fixedChessCases();
};

// It takes a whole program, or the contest's two classes.
class ChessContest final : public ChessProblem {
public:
    explicit ChessContest(const Task& task)
        : ChessProblem(false), isAlwaysModule_(task.asModule), hasPack_(!task.pack.isEmpty()) {}

    std::optional<Driver> driverFor(const Source& source) const override {
        if (!isAlwaysModule_ && !isChessModule(source))
            return std::nullopt;
        return Driver{chessDriver(!hasPack_), Language::Python, hasPack_ ? this : &withBoards_};
    }

private:
    bool isAlwaysModule_;
    bool hasPack_;
    ChessProblem withBoards_{true};
};

} // namespace

std::unique_ptr<Problem> chessProblem(const Task& task) {
    return std::make_unique<ChessContest>(task);
}

} // namespace mohreh::problems
