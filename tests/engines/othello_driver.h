#pragma once

#include "engines/hub_driver.h"
#include "engines/othello/othello_engine.h"
#include "othello/formats/move_line.h"

namespace mohreh::test {

// Black takes every disc.
constexpr const char* shortGame = "e6f4e3f6g5d6e7f5c5";

struct OthelloDriver : HubDriver {
    using HubDriver::HubDriver;

    engines::OthelloView view() const { return engine.view(); }
    engines::OthelloSnapshot board() const { return view().board; }
    const engines::OthelloState& game() const { return othelloIn(*engine.document); }
    engines::GameList list() const { return view().list.games; }

    void play(const char* moves) const {
        for (const othello::Square move : othello::movesIn({0, moves}))
            engine.play(move);
    }

    void comment(const QString& text) const {
        engine.setComment(engine.document->gameNumber(), game().node(), text);
    }

    engines::OthelloEngine& engine = *hub.othello;
};

} // namespace mohreh::test
