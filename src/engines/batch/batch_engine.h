#pragma once

#include "engines/batch/folder_solver.h"
#include "engines/batch/part_runner.h"

namespace mohreh::engines {

class WallEngine;

struct BatchView {
    std::array<PartView, 3> parts;
    FolderView folder;
};

// The Batch tab's engine: the wall problem's three parts, and a folder of walls.
class BatchEngine : public Engine {
    Q_OBJECT

public:
    BatchEngine(WallEngine& wall, Workspace& workspace, QObject* hub);

    void resume() override;
    BatchView view() const;

    void runPart(const wall::PartTask& task);
    void solveFolder(const FolderTask& task) { folder_->start(task); }
    void exportFolder(const QString& path, FolderSolver::Format format);
    void cancelAll();

    // Each lays a game out on the wall's board.
    void showPart(const wall::PartResult& result);
    void showRow(const FolderRow& row);

signals:
    void viewChanged(const mohreh::engines::BatchView& view);

protected:
    void publish() override { emit viewChanged(view()); }

private:
    WallEngine& wall_;
    const std::array<PartRunner*, 3> parts_;
    FolderSolver* const folder_;
};

} // namespace mohreh::engines
