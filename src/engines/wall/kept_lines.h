#pragma once

#include "engines/engine.h"
#include "engines/workspace/autosave.h"
#include "wall/game_text.h"

namespace mohreh::engines {

// The best line that Solve has found for each wall and rule set. It lives on the worker thread, and
// keeps them in the workspace.
class KeptLines : public QObject {
    Q_OBJECT

public:
    // Beyond that, the line that has gone longest without being searched again is dropped.
    static constexpr int mostWalls = 1000;

    explicit KeptLines(Engine& engine);

    void resume();
    // Empty if there is none.
    std::vector<wall::Cell> lineFor(const wall::Wall& start, wall::Rules rules) const;
    // The moves are a whole game, and score this much. A better line stays.
    void offer(const wall::Wall& start, wall::Rules rules, std::vector<wall::Cell> moves,
               wall::Score score);

private:
    struct Line {
        wall::SavedGame game;
        wall::Score score;
    };
    using Lines = std::vector<std::shared_ptr<const Line>>;

    static Lines linesIn(JsonValue state, const core::Progress& progress);
    Lines::const_iterator find(const wall::Wall& start, wall::Rules rules) const;

    Lines lines_; // the latest last
    Autosave* autosave_;
};

} // namespace mohreh::engines
