#pragma once

#include "chess/operation.h"
#include "core/history.h"
#include "engines/game_engine.h"

#include <memory>

namespace mohreh::engines {

struct ChessSnapshot {
    struct King {
        chess::Position position;
        std::vector<chess::Position> matingPawns;
    };

    std::vector<chess::Piece> pieces; // in the order of their positions
    King white;
    King black;
    std::optional<chess::Operation> last; // the last operation, unless it was refused
    bool newGame = false;

    const chess::Piece* at(chess::Position position) const;
};

using ChessSnapshotPtr = std::shared_ptr<const ChessSnapshot>;

class ChessEngine : public GameEngine {
    Q_OBJECT

public:
    using GameEngine::GameEngine;

    void newGame() override;
    void perform(const chess::Operation& operation);
    void performLine(const QString& line);
    // Says where the operation that leaves this many on the board took place.
    void locate(int operations);

signals:
    void changed(const mohreh::engines::ChessSnapshotPtr& snapshot);
    void lineAccepted();
    void located(mohreh::chess::Position square);

protected:
    int moveCount() const override { return static_cast<int>(history_.all().size()); }
    int cursor() const override { return static_cast<int>(history_.cursor()); }
    QString moveLabel(int index) const override;
    void seek(int moves) override;
    void emitSnapshot() override;
    std::string text() const override;
    void load(const std::string& text) override;

private:
    struct Entry {
        chess::Operation operation;
        chess::Outcome outcome;
        bool operator==(const Entry&) const = default;
    };

    bool tryPerform(const chess::Operation& operation);
    void install(const std::vector<chess::Operation>& operations);
    static QString refusal(chess::Verdict verdict);

    chess::Board board_;
    core::History<Entry> history_;
    bool newGame_ = false;
};

} // namespace mohreh::engines
