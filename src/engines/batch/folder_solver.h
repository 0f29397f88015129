#pragma once

#include "engines/workspace/stored_run.h"
#include "wall/search/solver.h"

namespace mohreh::engines {

struct FolderTask {
    QString folder;
    wall::Rules rules = wall::Rules::Olympiad; // for files that name none
    double seconds = 10;                       // for each wall
    QString records = {};                      // the path of a table of them, if any
    bool goesOn = true;                        // from each wall's line in the last run
};

struct FolderRow {
    using Phase = JobStatus::Phase;

    QString name;
    Phase phase = Phase::Idle; // Done: it had its time, or was proven
    wall::Wall wall = {};
    wall::Rules rules = wall::Rules::Olympiad;
    wall::Solution solution = {};
    QString failure = {};
    QString note = {}; // on whatever was left out of the file
    std::optional<wall::Score> record = {};

    // Before its turn, that of the last run.
    bool hasScore() const { return !wall.empty(); }
    bool isFinished() const { return phase != Phase::Idle && phase != Phase::Running; }
    bool hasResult() const { return isFinished() || hasScore(); }
};

using FolderRows = std::vector<Shared<FolderRow>>;

struct FolderView {
    FolderRows rows;
    JobStatus job;
};

// Solves every file of a folder in turn, from the worker thread. One that is not a wall gets its
// reason, and is skipped.
class FolderSolver : public StoredRun {
    Q_OBJECT

public:
    enum class Format { Csv, JsonLines };

    explicit FolderSolver(Engine& itsEngine) : StoredRun("folder", itsEngine) {}

    // The old rows stay if the folder cannot be listed, or the records cannot be read.
    void start(const FolderTask& task);
    void exportTo(const QString& path, Format format);

    void resume();
    FolderView view() const { return {rows_, running->status()}; }

protected:
    StateFolder::Writer stored() const override;

private:
    void setRow(int index, const FolderRow& row);

    FolderRows rows_;
};

} // namespace mohreh::engines
