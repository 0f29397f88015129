#include "engines/chess_engine.h"

#include "chess/script.h"
#include "core/input_error.h"
#include "core/text.h"

#include <utility>

namespace mohreh::engines {

const chess::Piece* ChessSnapshot::at(chess::Position position) const {
    const auto found = std::ranges::lower_bound(pieces, position, {}, &chess::Piece::position);
    return found != pieces.end() && found->position == position ? &*found : nullptr;
}

void ChessEngine::newGame() {
    install({});
}

QString ChessEngine::refusal(chess::Verdict verdict) {
    return QStringLiteral("invalid query: ") + QString::fromStdString(chess::reasonFor(verdict));
}

bool ChessEngine::tryPerform(const chess::Operation& operation) {
    const chess::Outcome outcome = chess::apply(board_, operation);
    if (outcome.verdict != chess::Verdict::Done) {
        tell(Notice::Kind::Refusal, refusal(outcome.verdict));
        return false;
    }
    history_.play({operation, outcome});
    publishMove();
    return true;
}

void ChessEngine::perform(const chess::Operation& operation) {
    tryPerform(operation);
}

void ChessEngine::performLine(const QString& line) {
    try {
        const auto operation = chess::readOperation({1, core::cleaned(line.toStdString())});
        if (operation && tryPerform(*operation)) {
            emit lineAccepted();
            locate(cursor());
        }
    } catch (const core::InputError& error) {
        tell(Notice::Kind::Refusal, QString::fromUtf8(error.what()));
    }
}

void ChessEngine::locate(int operations) {
    if (operations < 1 || operations > moveCount())
        return;
    const auto& [kind, piece, to] = history_.all()[operations - 1].operation;
    if (kind == chess::Operation::Kind::IsMate)
        emit located(board_.king(piece.color));
    else
        emit located(kind == chess::Operation::Kind::Move ? to : piece.position);
}

QString ChessEngine::moveLabel(int index) const {
    const auto& [operation, outcome] = history_.all()[index];
    QString label = QString::fromStdString(chess::writeOperation(operation));
    if (outcome.verdict != chess::Verdict::Done)
        return label + " → " + refusal(outcome.verdict);
    if (outcome.mate)
        return label + " → " + QString::fromStdString(std::string(outcome.output()));
    return label;
}

void ChessEngine::seek(int moves) {
    const auto& entries = history_.all();
    for (int index = cursor(); index < moves; ++index)
        chess::apply(board_, entries[index].operation);
    for (int index = cursor() - 1; index >= moves; --index)
        chess::undo(board_, entries[index].operation, entries[index].outcome);
    history_.goTo(moves);
}

void ChessEngine::emitSnapshot() {
    const auto king = [this](chess::Color color) {
        return ChessSnapshot::King{board_.king(color), board_.matingPawns(color)};
    };
    ChessSnapshot snapshot{board_.pieces(), king(chess::Color::White), king(chess::Color::Black),
                           std::nullopt, std::exchange(newGame_, false)};
    if (cursor() > 0 && history_.played().back().outcome.output().empty())
        snapshot.last = history_.played().back().operation;
    emit changed(std::make_shared<const ChessSnapshot>(std::move(snapshot)));
}

std::string ChessEngine::text() const {
    // The comment lets a game without operations be recognised.
    std::string script = cursor() == 0 ? "# infinite chess\n" : "";
    for (const Entry& entry : history_.played())
        script += chess::writeOperation(entry.operation) + '\n';
    return script;
}

void ChessEngine::load(const std::string& text) {
    core::LineReader lines(text);
    std::vector<chess::Operation> operations;
    while (const auto line = lines.next()) {
        if (const auto operation = chess::readOperation(*line))
            operations.push_back(*operation);
    }
    install(operations);
}

void ChessEngine::install(const std::vector<chess::Operation>& operations) {
    replaceGame([&] {
        board_ = {};
        history_ = {};
        newGame_ = true;
        for (const chess::Operation& operation : operations)
            history_.play({operation, chess::apply(board_, operation)});
    });
}

} // namespace mohreh::engines
