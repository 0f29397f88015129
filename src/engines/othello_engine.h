#pragma once

#include "core/history.h"
#include "engines/game_engine.h"
#include "othello/game.h"

namespace mohreh::engines {

struct OthelloSnapshot {
    othello::Squares dark = 0;
    othello::Squares light = 0;
    othello::Squares legal = 0; // none when the game is over
    othello::Side toMove = othello::Side::Dark;
    std::optional<othello::Square> lastMove;
    bool followsPass = false;
};

class OthelloEngine : public GameEngine {
    Q_OBJECT

public:
    using GameEngine::GameEngine;

    void newGame() override;
    void play(othello::Square square);
    void copyJudgeInput();
    void copyJudgeOutput();

signals:
    void changed(const mohreh::engines::OthelloSnapshot& snapshot);

protected:
    int moveCount() const override { return static_cast<int>(history_.all().size()); }
    int cursor() const override { return static_cast<int>(history_.cursor()); }
    QString moveLabel(int index) const override;
    void seek(int moves) override { history_.goTo(moves); }
    void emitSnapshot() override;
    std::string text() const override;
    void load(const std::string& text) override;

private:
    othello::Game game() const { return othello::Game(history_.played()); }

    core::History<othello::Square> history_;
};

} // namespace mohreh::engines
