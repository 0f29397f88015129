#include "engines/batch/batch_engine.h"

#include "engines/wall/wall_engine.h"
#include "wall/generators.h"

namespace mohreh::engines {

using wall::ContestPart;

BatchEngine::BatchEngine(WallEngine& wall, Workspace& itsWorkspace, QObject* hub)
    : Engine("batch", itsWorkspace, hub), wall_(wall),
      parts_{new PartRunner(ContestPart::A, *this), new PartRunner(ContestPart::B, *this),
             new PartRunner(ContestPart::C, *this)},
      folder_(new FolderSolver(*this)) {}

void BatchEngine::resume() {
    for (PartRunner* part : parts_)
        part->resume();
    folder_->resume();
}

BatchView BatchEngine::view() const {
    return {{parts_[0]->view(), parts_[1]->view(), parts_[2]->view()}, folder_->view()};
}

void BatchEngine::runPart(const wall::PartTask& task) {
    parts_.at(static_cast<std::size_t>(task.part))->start(task);
}

void BatchEngine::exportFolder(const QString& path, FolderSolver::Format format) {
    folder_->exportTo(path, format);
}

void BatchEngine::cancelAll() {
    for (const PartRunner* part : parts_)
        part->running->cancel();
    folder_->running->cancel();
}

void BatchEngine::showPart(const wall::PartResult& result) {
    workspace.messages->showTab(wall_.objectName());
    const wall::PartTask& task = result.task;
    if (task.part != ContestPart::C)
        return wall_.showRobot(task.robot(), task.delta);
    wall_.showLine(wall::formulaWall(task.size, task.colours), wall::Rules::Olympiad,
                   result.search.moves);
}

void BatchEngine::showRow(const FolderRow& row) {
    workspace.messages->showTab(wall_.objectName());
    wall_.showLine(row.wall, row.rules, row.solution.moves);
}

} // namespace mohreh::engines
