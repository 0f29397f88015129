#pragma once

#include "engines/hub_driver.h"
#include "engines/othello/othello_engine.h"
#include "othello/formats/move_line.h"

namespace mohreh::test {

// Othello's engine, and the last of what it has emitted.
struct OthelloDriver : HubDriver {
    explicit OthelloDriver(const QString& home) : HubDriver(home) {
        using namespace engines;
        QObject::connect(&engine, &OthelloEngine::changed,
                         [this](const OthelloSnapshot& now) { snapshot = now; });
        QObject::connect(engine.library, &OthelloLibrary::listChanged,
                         [this](const GameList& now) { list = now; });
        engine.publishAll();
    }

    void play(const char* moves) const {
        for (const othello::Square move : othello::movesIn({0, moves}))
            engine.play(move);
    }

    engines::OthelloEngine& engine = *hub.othello;
    engines::OthelloSnapshot snapshot;
    engines::GameList list;
};

} // namespace mohreh::test
