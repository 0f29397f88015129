#include "problems/chess_step.h"

#include "core/text.h"
#include "problems/chess_probe.h"

namespace mohreh::problems {
namespace {

using namespace chess;
using core::Message;
using Kind = Operation::Kind;

constexpr int mostLinesProbed = 24; // each takes three runs

Message ruleFor(const Operation& operation, const Outcome& outcome) {
    switch (outcome.verdict) {
    case chess::Verdict::SecondKing:
        return core::tr("Only pawns can be added, so this is refused.");
    case chess::Verdict::SquareTaken:
        return core::tr("A pawn is added only on an empty square, so this is refused.");
    case chess::Verdict::KingStays:
    case chess::Verdict::SquareEmpty:
        return core::tr("Only a pawn can be removed, and there is none here, so this is refused.");
    case chess::Verdict::NoSuchPiece:
        return core::tr("No piece of that sort and colour stands there, so this is refused.");
    case chess::Verdict::SameSquare:
    case chess::Verdict::OntoOwnPiece:
    case chess::Verdict::OntoKing:
        return core::tr(
            "A piece moves only to an empty square or onto an enemy pawn, so this is refused.");
    case chess::Verdict::Done:
        break;
    }
    if (operation.kind == Kind::IsMate)
        return core::tr("A king is mated only by an enemy pawn on one of its eight neighbours.");
    if (operation.kind == Kind::Add)
        return core::tr("The square is empty, so the pawn is placed.");
    if (operation.kind == Kind::Remove)
        return core::tr("A pawn stands there, so it is removed.");
    return outcome.taken
               ? core::tr("The piece leaves its square, and takes the place of the enemy pawn.")
               : core::tr("The piece leaves its square for the empty one.");
}

Script beginningOf(const Script& script, int lines) {
    return {script.begin(), script.begin() + lines};
}

// Whatever its spaces and blank lines.
std::vector<std::string_view> wordsOf(const std::string& output) {
    return core::split(output, " \t\r\n");
}

bool isRight(const Trial& trial) {
    return trial.run.succeeded() && wordsOf(trial.run.output) == wordsOf(trial.test.expected);
}

// What it prints after the right output of the lines before.
Message describeWrongOutput(const Trial& trial, const Script& script, int index) {
    if (!trial.run.succeeded())
        return core::tr("With this step, the program fails.");
    Board board;
    std::size_t earlier = 0;
    for (const Operation& operation : beginningOf(script, index))
        earlier += core::split(apply(board, operation).output(), " ").size();
    const auto words = wordsOf(trial.run.output);
    if (words.size() <= earlier)
        return core::tr("Here the program prints nothing.");
    const std::string_view rest =
        std::string_view(trial.run.output).substr(words[earlier].data() - trial.run.output.data());
    return {core::tr("Here the program prints {0}."), core::quoted(core::trimmed(rest))};
}

// Of the first lines, since a board can go wrong long before any output shows it.
std::optional<Comparison> firstSilentFault(const Script& script, const TryCase& tryCase) {
    const std::set<Position> squares = squaresNamedIn(script);
    // If the start seems wrong, the probes themselves cannot be trusted.
    if (script.size() < 2 || script.size() > mostLinesProbed || probeBoard({}, squares, tryCase))
        return std::nullopt;
    for (int index = 0; index + 1 < std::ssize(script); ++index) {
        if (const auto wrong = probeBoard(beginningOf(script, index + 1), squares, tryCase)) {
            Comparison comparison = explainOperation(script, index, std::nullopt);
            comparison.explanation.push_back(*wrong);
            return comparison;
        }
    }
    return std::nullopt;
}

} // namespace

Comparison explainOperation(const Script& script, int index, const std::optional<Pieces>& actual) {
    Board board;
    MistakenChessBoard right(0);
    for (const Operation& operation : beginningOf(script, index)) {
        apply(board, operation);
        right.apply(operation);
    }
    const Operation& operation = script[index];
    const Pieces before = right.pieces();
    const Position square = right.squareOf(operation);
    const Outcome outcome = apply(board, operation);
    right.apply(operation);
    Comparison comparison = compareBoards(right.pieces(), actual, square);
    comparison.title = titleForOperation(script, index);
    comparison.expected.caption = captionForOutput(outcome.output());
    comparison.step = index + 1;
    comparison.before = diagramBeside(comparison, before);
    comparison.explanation = {ruleFor(operation, outcome)};
    return comparison;
}

std::optional<Comparison> firstWrongOperation(const Trial& whole, const TryCase& tryCase) {
    const Script script = scriptOf(whole.test.input);
    if (script.empty() || isRight(whole))
        return std::nullopt;
    // An output that has gone wrong stays wrong. A shrunk script goes wrong at its last line.
    int rightLines = 0;
    int wrongLines = static_cast<int>(script.size());
    Trial failed = whole;
    for (int lines = wrongLines - 1; lines > rightLines; lines = (rightLines + wrongLines) / 2) {
        Trial trial = tryCase(textOf(beginningOf(script, lines)));
        if (isRight(trial)) {
            rightLines = lines;
        } else {
            wrongLines = lines;
            failed = std::move(trial);
        }
    }
    if (auto silent = firstSilentFault(beginningOf(script, wrongLines), tryCase))
        return silent;
    Comparison comparison = explainOperation(script, wrongLines - 1, std::nullopt);
    comparison.explanation.push_back(describeWrongOutput(failed, script, wrongLines - 1));
    return comparison;
}

} // namespace mohreh::problems
