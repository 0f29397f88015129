#include "gui/check/steps_panel.h"

#include "engines/check/check_engine.h"
#include "gui/page.h"
#include "ui_steps_panel.h"

namespace mohreh::gui {

using engines::Debugger;

StepsPanel::StepsPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::StepsPanel>()) {
    ui_->setupUi(this);
    ui_->comparing->setRunButton(ui_->findStep);
    connect(ui_->comparing, &JobBar::runRequested, this, [this] {
        engines::post(debugger(), &Debugger::compareTrace, ui_->trace->toPlainText(), task_);
    });
    connect(ui_->tinyWalls, &QTreeWidget::currentItemChanged, this, &StepsPanel::showChosenStep);
}

StepsPanel::~StepsPanel() {
    ui_->tinyWalls->disconnect(this);
}

Debugger* StepsPanel::debugger() const {
    return static_cast<engines::CheckEngine*>(Page::of(this).engine())->debugger;
}

void StepsPanel::setTask(const problems::Task& task) {
    task_ = task;
    for (QWidget* widget : QWidgetList{ui_->traceLabel, ui_->trace, ui_->findStep})
        widget->setVisible(task.problem != problems::ProblemKind::WallC); // which has no robot
    hasAskedForWalls_ = isVisible();
    if (hasAskedForWalls_)
        engines::post(debugger(), &Debugger::workOutTinyWalls, task_);
}

void StepsPanel::showEvent(QShowEvent* /*event*/) {
    if (!hasAskedForWalls_ && problems::isWall(task_.problem))
        setTask(task_);
}

void StepsPanel::showView(const engines::DebuggerView& view) {
    ui_->comparing->showStatus(view.comparing);
    if (takeIfChanged(view_.tinyWalls, view.tinyWalls))
        showTinyWalls();
    if (takeIfChanged(view_.trace, view.trace) && *view.trace) {
        ui_->tinyWalls->setCurrentItem(nullptr);
        ui_->stepView->showComparison(**view.trace);
    }
}

void StepsPanel::showTinyWalls() {
    {
        const QSignalBlocker quiet(ui_->tinyWalls);
        ui_->tinyWalls->clear();
    }
    for (const auto& [title, steps] : *view_.tinyWalls) {
        auto* wall = new QTreeWidgetItem(ui_->tinyWalls, {QString::fromStdString(title.text())});
        for (const judge::Comparison& step : steps)
            new QTreeWidgetItem(wall, {QString::fromStdString(step.title.text())});
    }
    if (QTreeWidgetItem* first = ui_->tinyWalls->topLevelItem(0))
        ui_->tinyWalls->setCurrentItem(first->child(0));
}

void StepsPanel::showChosenStep() {
    const QModelIndex index = ui_->tinyWalls->currentIndex();
    if (!index.isValid())
        return;
    const bool isStep = index.parent().isValid();
    ui_->stepView->showComparison(view_.tinyWalls->at((isStep ? index.parent() : index).row())
                                      .steps.at(isStep ? index.row() : 0));
}

} // namespace mohreh::gui
