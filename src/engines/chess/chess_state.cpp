#include "engines/chess/chess_state.h"

#include "chess/python_test.h"
#include "chess/script.h"
#include "engines/chess/stored_script.h"
#include "io/files.h"

namespace mohreh::engines {

QString ChessState::refusalOf(chess::Verdict verdict) {
    return tr("invalid query: %1").arg(QString::fromStdString(chess::reasonFor(verdict)));
}

QString ChessState::moveLabel(int index) const {
    const chess::ScriptRun::Step& step = script[index];
    if (step.edit) {
        const auto& [kind, area, count, seed] = step.edit->edit;
        const std::array what{tr("White pawns added: %1"), tr("Black pawns added: %1"),
                              tr("Pawns scattered: %1"), tr("Pawns cleared: %1")};
        return what[static_cast<int>(kind)].arg(step.edit->pawns) + '\n' +
               tr("(%1, %2) to (%3, %4)")
                   .arg(area.least.x)
                   .arg(area.least.y)
                   .arg(area.most.x)
                   .arg(area.most.y);
    }
    QString line = QString::fromStdString(chess::writeOperation(step.operation));
    if (step.outcome.verdict != chess::Verdict::Done)
        return line + '\n' + refusalOf(step.outcome.verdict);
    if (step.outcome.mate)
        return line + '\n' + QString::fromStdString(std::string(step.outcome.output()));
    return line;
}

QStringList ChessState::moveHeadings() const {
    return {tr("Operation"), tr("Outcome")};
}

QStringList ChessState::moveCells(int index) const {
    const QString label = moveLabel(index);
    return {label.section('\n', 0, 0), label.section('\n', 1)};
}

BoardStatePtr ChessState::seek(int moves) const {
    chess::ScriptRun moved = script;
    moved.seek(moves);
    return std::make_shared<ChessState>(moved);
}

std::int64_t ChessState::lineCount(int steps) const {
    std::int64_t lines = 0;
    for (int index = 0; index < steps; ++index)
        lines += script[index].edit ? static_cast<std::int64_t>(script[index].edit->pawns) : 1;
    return lines;
}

std::string ChessState::linesOf(int steps, const core::Progress& progress) const {
    std::string lines;
    if (steps == 0)
        lines = "# infinite chess\n"; // which lets a game without operations be recognised
    const auto total = static_cast<double>(lineCount(steps));
    std::int64_t done = 0;
    script.forEachOperation(steps, [&](const chess::Operation& operation) {
        lines += chess::writeOperation(operation) + '\n';
        if (++done % 4096 == 0)
            progress(static_cast<double>(done) / total);
    });
    return lines;
}

std::string ChessState::text(const core::Progress& progress) const {
    return linesOf(moveCount(), progress);
}

std::string ChessState::pythonTest(const core::Progress& progress) const {
    chess::PythonTest test;
    script.forEachOperation(moveCount(), [&](const chess::Operation& operation) {
        test.add(operation);
        progress(-1);
    });
    return test.text();
}

FileContents ChessState::toFile(const QString& /*path*/, const core::Progress& progress) const {
    FileContents file{text(progress)};
    if (lineCount(moveCount()) > chess::ScriptRun::mostSteps ||
        std::ssize(file.bytes) > io::maxStreamedBytes)
        file.caveat = tr("%1 is too long for the window to open again. The command line runs it.");
    return file;
}

Json ChessState::store(StateFolder& folder) const {
    return storeScript(script, folder);
}

// A short script may still stand for millions of lines, and a long one may pass the limit of size.
bool ChessState::fitsInText() const {
    constexpr int mostLines = 100'000;
    return moveCount() <= mostLines && lineCount(moveCount()) <= mostLines;
}

} // namespace mohreh::engines
