#pragma once

#include "engines/engine.h"
#include "engines/wall/wall_presets.h"
#include "engines/workspace/autosave.h"

#include <QDate>

#include <set>

namespace mohreh::engines {

struct WallRecord {
    int preset = 0;
    wall::Rules rules = wall::Rules::Olympiad;
    std::uint32_t seed = 0;
    wall::Score score = 0;
    bool hinted = false;
    QDate date;

    bool operator==(const WallRecord&) const = default;
};

struct WallAchievements {
    std::vector<WallRecord> records; // the highest first
    std::map<int, bool> solved;      // the puzzles by number, and whether it took hints
    std::set<int> hintedPuzzles;     // so that opening one again does not hide its hints

    bool operator==(const WallAchievements&) const = default;
    std::vector<WallRecord> recordsOf(int preset, wall::Rules rules) const;
    // The first unsolved one after `number`, going round; the very next if all are solved.
    int puzzleAfter(int number) const;
};

// The best scores of each preset and rule set, and the solved puzzles. It lives on the worker
// thread, and keeps them in the workspace. A game with hints never displaces one without.
class WallRecords : public QObject {
    Q_OBJECT

public:
    // Of each preset and rule set, with hints and without.
    static constexpr int kept = 10;

    explicit WallRecords(Engine& engine);

    const WallAchievements& achievements() const { return achievements_; }
    void resume();

    // A deal stands once, with its best score.
    void add(const WallRecord& record);
    void addSolvedPuzzle(int number, bool hinted);
    void addHintedPuzzle(int number);

private:
    void store();

    Engine& engine_;
    WallAchievements achievements_;
    Autosave* autosave_;
};

} // namespace mohreh::engines
