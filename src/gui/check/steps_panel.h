#pragma once

#include "engines/check/debugger.h"

#include <QWidget>

namespace Ui {
class StepsPanel;
}

namespace mohreh::gui {

// For a program of the wall that reads nothing: its own numbers beside the robot's, and tiny walls
// that are worked out step by step.
class StepsPanel : public QWidget {
    Q_OBJECT

public:
    explicit StepsPanel(QWidget* parent = nullptr);
    ~StepsPanel() override;

    // Of a part of the wall.
    void setTask(const problems::Task& task);
    void showView(const engines::DebuggerView& view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    engines::Debugger* debugger() const;
    void showTinyWalls();
    void showChosenStep();

    std::unique_ptr<Ui::StepsPanel> ui_;
    problems::Task task_;
    bool hasAskedForWalls_ = false;
    engines::DebuggerView view_;
};

} // namespace mohreh::gui
