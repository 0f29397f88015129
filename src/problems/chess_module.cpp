#include "problems/chess_module.h"

#include "core/text.h"
#include "problems/chess_step.h"

#include <QRegularExpression>

#include <fmt/ranges.h>

namespace mohreh::embedded {
extern const std::string_view chessDriver;
} // namespace mohreh::embedded

namespace mohreh::problems {
namespace {

using namespace chess;
using core::Message;
using Kind = Operation::Kind;
using Outcome = chess::Verdict;

constexpr int beforeAnyOperation = -1;

// What the driver printed for one operation.
struct Step {
    std::vector<std::string> printed = {};
    Pieces pieces = {};
    std::map<Position, std::string> stalePositions = {}; // by the square that the piece is on
    bool isReadable = true;
};

struct Trace {
    std::vector<QStringList> complaints; // each is a keyword and its values
    std::vector<Step> steps;
};

void readBoard(const QString& text, Step& step) {
    static const QRegularExpression entry(
        R"(^ \((-?\d+), (-?\d+)\) ([KP]) (white|black)(?: whose position is (.*))?$)");
    for (const QString& piece : text.split(';', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = entry.match(piece);
        step.isReadable = step.isReadable && match.hasMatch();
        if (!match.hasMatch())
            continue;
        const Position square{match.captured(1).toLongLong(), match.captured(2).toLongLong()};
        step.pieces[square] = {match.captured(3) == "K" ? Sort::King : Sort::Pawn,
                               match.captured(4) == "white" ? Color::White : Color::Black};
        if (match.hasCaptured(5))
            step.stalePositions[square] = match.captured(5).toStdString();
    }
}

Trace traceOf(const std::string& output) {
    Trace trace;
    Step step;
    for (const std::string_view bytes : core::split(output, "\r\n")) {
        const QString line = QString::fromUtf8(bytes);
        if (line.startsWith("driver: ")) {
            trace.complaints.push_back(line.split(' ').mid(1));
        } else if (line.startsWith("position:")) {
            readBoard(line.section(':', 1), step);
            trace.steps.push_back(std::exchange(step, {}));
        } else {
            step.printed.push_back(line.trimmed().toStdString());
        }
    }
    return trace;
}

Message meaningOf(const QStringList& complaint) {
    const QString keyword = complaint.value(0);
    const std::string first = complaint.value(1).toStdString();
    const std::string second = complaint.value(2).toStdString();
    if (keyword == "no-class")
        return {core::tr("the file defines no class {0}"), first};
    if (keyword == "no-attribute")
        return {core::tr("a {0} has no {1}"), first, second};
    if (keyword == "arguments")
        return {core::tr("{0} cannot be made as the statement makes it"), first};
    if (keyword == "no-kings")
        return core::tr("a new Board has no kings");
    if (keyword == "sort")
        return {core::tr("the sort is {0}, not {1}"), first, second};
    if (keyword == "shared")
        return core::tr("two boards share their state: making or changing one changes the other");
    if (keyword == "boolean")
        return {core::tr("is_mate gives {0}, not {1}"), first, second};
    if (keyword == "keys")
        return core::tr("the keys of a Board's position are not tuples such as (10, 10)");
    if (keyword == "values")
        return core::tr("the values of a Board's position are not Piece objects");
    return core::tr(
        "a new Board does not hold just the white king on (-10, -10) and the black king "
        "on (10, 10)");
}

Message situationOf(const Operation& operation, const chess::Outcome& outcome) {
    switch (outcome.verdict) {
    case Outcome::SecondKing:
        return core::tr("adding a king");
    case Outcome::SquareTaken:
        return core::tr("adding a pawn on a square that is taken");
    case Outcome::KingStays:
        return core::tr("removing a king");
    case Outcome::SquareEmpty:
        return core::tr("removing from an empty square");
    case Outcome::NoSuchPiece:
        return core::tr("moving a piece that is not on its square");
    case Outcome::SameSquare:
        return core::tr("moving a piece to its own square");
    case Outcome::OntoOwnPiece:
        return core::tr("moving onto a piece of the same colour");
    case Outcome::OntoKing:
        return core::tr("moving onto a king");
    case Outcome::Done:
        break;
    }
    if (operation.kind == Kind::IsMate)
        return Message::untranslated("is_mate");
    if (operation.kind == Kind::Add)
        return core::tr("adding a pawn");
    if (operation.kind == Kind::Remove)
        return core::tr("removing a pawn");
    return outcome.taken ? core::tr("capturing a pawn") : core::tr("moving to an empty square");
}

// For an operation that had to be refused, and changed the board.
Message mistakeOfAllowing(const Operation& operation, const chess::Outcome& outcome) {
    static const std::map<Outcome, Mistakes> named{
        {Outcome::SecondKing, ChessMistake::AddsKings},
        {Outcome::SquareTaken, ChessMistake::AddsOverPieces},
        {Outcome::KingStays, ChessMistake::RemovesKings},
        {Outcome::OntoOwnPiece, ChessMistake::CapturesOwn},
        {Outcome::OntoKing, ChessMistake::CapturesKings}};
    if (const auto found = named.find(outcome.verdict); found != named.end()) {
        const std::vector<KnownMistake> known = chessMistakes();
        return std::ranges::find(known, found->second, &KnownMistake::bit)->description;
    }
    return {core::tr("{0} must be refused, but it changes the board"),
            situationOf(operation, outcome)};
}

Symptom ofWrongBoard(const Operation& operation, const chess::Outcome& outcome,
                     const Pieces& before, const Pieces& after, const Step& step) {
    const Message situation = situationOf(operation, outcome);
    if (outcome.verdict != Outcome::Done)
        return {.kind = mistakeOfAllowing(operation, outcome)};
    if (step.pieces == before && step.printed.empty())
        return {.kind = {core::tr("{0} does nothing to the Board's position"), situation}};
    if (step.pieces == before)
        return {.kind = {core::tr("{0} is allowed, but it refuses"), situation}};
    const Position from = operation.piece.position;
    if (operation.kind == Kind::Move && step.pieces.contains(from) && !after.contains(from))
        return {.kind = core::tr("after a move, the piece is still on its old square")};
    return {.kind = {core::tr("{0} leaves the board wrong"), situation}};
}

Symptom ofStalePosition(const Step& step) {
    const auto& [square, stale] = *step.stalePositions.begin();
    const bool isKing = step.pieces.at(square).first == Sort::King;
    return {.kind = core::tr("a move does not update the piece's position"),
            .mistake = {isKing ? core::tr("after the move, the king's position is still {0}")
                               : core::tr("after the move, the pawn's position is still {0}"),
                        stale},
            .isMinor = true};
}

// Of anything but is_mate's own answer, which is the last line.
std::optional<Symptom> ofPrinting(const Operation& operation, const chess::Outcome& outcome,
                                  std::vector<std::string> printed) {
    const std::string refusal = "invalid query";
    const bool mustRefuse = outcome.verdict != Outcome::Done;
    const Message situation = situationOf(operation, outcome);
    if (operation.kind == Kind::IsMate && !printed.empty())
        printed.pop_back();
    const auto refusals = std::erase(printed, refusal);
    if (!printed.empty() && mustRefuse && refusals == 0) {
        return Symptom{.kind = core::tr("a refusal prints something other than 'invalid query'"),
                       .mistake = {core::tr("a refusal prints {0}, not 'invalid query'"),
                                   core::quoted(printed.back())}};
    }
    if (refusals == 0 && mustRefuse)
        return Symptom{.kind = {core::tr("{0} does not print 'invalid query'"), situation}};
    if (refusals > 0 && !mustRefuse)
        return Symptom{
            .kind = {core::tr("{0} is allowed, but it prints 'invalid query'"), situation}};
    if (refusals > 1)
        return Symptom{.kind = core::tr("a refusal prints 'invalid query' more than once")};
    if (printed.empty())
        return std::nullopt;
    return Symptom{.kind = core::tr("it prints more than is asked for"),
                   .mistake = {core::tr("it prints more than is asked for: {0}"),
                               core::quoted(printed.front())},
                   .isMinor = true};
}

// The answer to a script's last line, which is an is_mate.
std::string lastAnswer(const Script& script, Mistakes made) {
    MistakenChessBoard board(made);
    std::string_view answer;
    for (const Operation& operation : script)
        answer = board.apply(operation);
    return std::string(answer);
}

class ModuleDiagnosis final : public Diagnosis {
public:
    explicit ModuleDiagnosis(std::span<const Trial> trials) : known_(chessMistakes()) {
        std::erase_if(known_, [](const KnownMistake& mistake) {
            return (mistake.bit & ChessMistake::OfMate) == 0;
        });
        std::vector<Observation> answers;
        for (const Trial& trial : trials)
            follow(trial, &answers);
        fit_ = fitMistakes(
            known_, 4,
            [](const std::string& input, Mistakes made) {
                return lastAnswer(scriptOf(input), made);
            },
            answers);
    }

    std::vector<Symptom> symptomsOf(const Trial& trial) const override {
        const std::vector<Symptom> symptoms = follow(trial, nullptr);
        return symptoms.empty() ? Diagnosis::symptomsOf(trial) : symptoms;
    }

    Comparison compare(const Trial& trial, const Symptom& symptom,
                       const TryCase& /*tryCase*/) const override {
        const Script script = scriptOf(trial.test.input);
        const Trace trace = traceOf(trial.run.output);
        MistakenChessBoard board(0);
        if (symptom.detail == beforeAnyOperation) {
            if (symptom.kind != meaningOf({"no-kings"}))
                return {};
            Comparison comparison = compareBoards(board.pieces(), Pieces(), {});
            comparison.title = core::tr("A new Board");
            return comparison;
        }
        for (int index = 0; index < symptom.detail; ++index)
            board.apply(script[index]);
        const Position square = board.squareOf(script[symptom.detail]);
        const Step* step =
            symptom.detail < std::ssize(trace.steps) ? &trace.steps[symptom.detail] : nullptr;
        Comparison comparison = explainOperation(script, symptom.detail,
                                                 step ? std::optional(step->pieces) : std::nullopt);
        if (step != nullptr && symptom.isMinor && step->stalePositions.contains(square)) {
            comparison.expected.caption = {core::tr("its position is {0}"), nameOf(square)};
            comparison.actual.caption = {core::tr("its position is {0}"),
                                         step->stalePositions.at(square)};
        } else if (step != nullptr) {
            comparison.actual.caption =
                captionForOutput(fmt::format("{}", fmt::join(step->printed, " ")));
        }
        return comparison;
    }

    std::vector<Message> notes() const override { return notesOnChessMistakes(fit_.sure); }

private:
    // Goes through a trial for as long as the program's board is the right one.
    std::vector<Symptom> follow(const Trial& trial, std::vector<Observation>* mateAnswers) const {
        const Script script = scriptOf(trial.test.input);
        const Trace trace = traceOf(trial.run.output);
        std::vector<Symptom> symptoms;
        int index = beforeAnyOperation;
        const auto add = [&](Symptom symptom) {
            symptom.detail = index;
            if (std::ranges::count(symptoms, symptom) == 0)
                symptoms.push_back(std::move(symptom));
        };
        const bool hasStarted = trial.run.succeeded() || !trace.steps.empty();
        for (const QStringList& complaint : trace.complaints) {
            const bool isFatal = !hasStarted && &complaint == &trace.complaints.back() &&
                                 complaint.value(0) != "no-kings" && complaint.value(0) != "sort";
            add({isFatal ? trial.verdict : judge::Verdict::WrongAnswer, meaningOf(complaint)});
            if (isFatal)
                return symptoms;
        }
        Board board;
        MistakenChessBoard right(0);
        for (index = 0; index < std::ssize(script); ++index) {
            const Operation& operation = script[index];
            const Pieces before = right.pieces();
            const chess::Outcome outcome = apply(board, operation);
            right.apply(operation);
            if (index >= std::ssize(trace.steps)) {
                add(ofEnding(trial, situationOf(operation, outcome)));
                break;
            }
            const Step& step = trace.steps[index];
            if (step.pieces != right.pieces() || !step.isReadable) {
                add(ofWrongBoard(operation, outcome, before, right.pieces(), step));
                break;
            }
            if (!step.stalePositions.empty())
                add(ofStalePosition(step));
            if (const auto symptom = ofPrinting(operation, outcome, step.printed))
                add(*symptom);
            if (operation.kind != Kind::IsMate || step.printed.empty())
                continue;
            const Script soFar(script.begin(), script.begin() + index + 1);
            if (mateAnswers != nullptr && index < 30)
                mateAnswers->push_back({textOf(soFar), step.printed.back()});
            if (mateAnswers == nullptr && step.printed.back() != outcome.output())
                std::ranges::for_each(ofWrongMate(soFar, board), add);
        }
        return symptoms;
    }

    Symptom ofEnding(const Trial& trial, const Message& situation) const {
        Symptom symptom = Diagnosis::symptomsOf(trial).front();
        // The driver names its function `perform` in the traceback of an operation.
        if (!trial.exception.cause.empty() &&
            trial.run.errors.find(", in perform") != std::string::npos)
            symptom.mistake = {core::tr("on {0}, {1}"), situation, trial.exception.text()};
        return symptom;
    }

    std::vector<Symptom> ofWrongMate(const Script& script, const Board& board) const {
        const std::string right = lastAnswer(script, 0);
        std::vector<Symptom> needed;
        std::vector<Symptom> enough;
        for (const KnownMistake& mistake : known_) {
            if ((fit_.sure & mistake.bit) == 0 || mistake.description.empty() ||
                lastAnswer(script, fit_.made) == right)
                continue;
            if (lastAnswer(script, fit_.made & ~mistake.bit) == right)
                needed.push_back({.kind = mistake.description});
            else if (lastAnswer(script, mistake.bit) != right)
                enough.push_back({.kind = mistake.description});
        }
        if (!needed.empty() || !enough.empty())
            return needed.empty() ? enough : needed;
        const Color color = script.back().piece.color;
        const std::string king = nameOf(board.king(color));
        if (!board.isMate(color)) {
            return {{.kind = core::tr("is_mate is True when there is no mate"),
                     .mistake = {core::tr("is_mate is True, though no enemy pawn is next to the "
                                          "king on {0}"),
                                 king}}};
        }
        return {{.kind = core::tr("is_mate misses a mate"),
                 .mistake = {core::tr("is_mate is False, though the pawn on {0} is next to the "
                                      "king on {1}"),
                             nameOf(board.matingPawns(color).front()), king}}};
    }

    std::vector<KnownMistake> known_;
    Fit fit_;
};

} // namespace

bool isChessModule(const Source& source) {
    static const QRegularExpression classes(R"(\bclass\s+(Board|Piece)\b)");
    // A program that runs a script must tell its operations apart, by their names or first letters.
    static const QRegularExpression dispatch(
        R"(["'](add|remove|move|is_mate|[armi])\b|getattr|eval|exec)");
    // A test imports the classes too, so only the contest's own file name may do without them.
    const bool gathersThem =
        source.fileName() == "solution.py" &&
        !source.importedModules().filter(QRegularExpression(R"(\.Board$)")).isEmpty();
    return source.language() == Language::Python && (source.has(classes) || gathersThem) &&
           !(source.readsInput() && QString::fromUtf8(source.bytes()).contains(dispatch));
}

ExtraFiles chessDriver(bool showsBoard) {
    ExtraFiles driver{.entry = "chess_driver.py", .moduleName = "submission.py"};
    driver.files[driver.entry] = QByteArrayView(embedded::chessDriver).toByteArray();
    if (showsBoard)
        driver.arguments << "--positions";
    return driver;
}

std::string positionLineOf(const Pieces& pieces) {
    std::string text = "position:";
    for (const auto& [square, piece] : pieces) {
        text += fmt::format(" {} {} {};", nameOf(square), piece.first == Sort::King ? 'K' : 'P',
                            nameOf(piece.second));
    }
    return text + '\n';
}

std::unique_ptr<Diagnosis> diagnoseChessModule(std::span<const Trial> trials) {
    return std::make_unique<ModuleDiagnosis>(trials);
}

} // namespace mohreh::problems
