#pragma once

#include "chess/script_run.h"
#include "engines/board_state.h"
#include "engines/workspace/fields.h"

#include <QCoreApplication>

namespace mohreh::engines {

// A script of infinite chess, as a BoardState. Its text has a line for each pawn of an area edit.
class ChessState final : public BoardState {
    Q_DECLARE_TR_FUNCTIONS(mohreh::engines::ChessState)

public:
    explicit ChessState(chess::ScriptRun steps = {}) : script(std::move(steps)) {}

    const chess::ScriptRun script;

    int moveCount() const override { return script.size(); }
    int cursor() const override { return script.cursor(); }
    QString moveLabel(int index) const override;
    QStringList moveHeadings() const override;
    QStringList moveCells(int index) const override;
    BoardStatePtr seek(int moves) const override;
    std::string text(const core::Progress& progress) const override;
    FileContents toFile(const QString& path, const core::Progress& progress) const override;
    std::string toClipboard(const core::Progress& progress) const override {
        return linesOf(cursor(), progress);
    }
    Json store(StateFolder& folder) const override;
    bool fitsInText() const override;

    // For a contestant's solution.
    std::string pythonTest(const core::Progress& progress) const;

    static QString refusalOf(chess::Verdict verdict);

private:
    std::int64_t lineCount(int steps) const;
    std::string linesOf(int steps, const core::Progress& progress) const;
};

} // namespace mohreh::engines
