#pragma once

#include "engines/check/program_beside.h"
#include "gui/check/save_watcher.h"

#include <QFrame>

namespace Ui {
class BesidePanel;
}

namespace mohreh::gui {

// The answer of a person's program to the board beside it. It is hidden while there is no program.
class BesidePanel : public QFrame {
    Q_OBJECT

public:
    explicit BesidePanel(QWidget* parent = nullptr);
    ~BesidePanel() override;

    void attach(engines::ProgramBeside* engine);
    // It asks for the program.
    QAction* command() const;

signals:
    void programChosen();
    // The cells of the first difference while the board is at that step, and otherwise none.
    void differenceShown(const std::vector<int>& cells);

private:
    void showView(const engines::BesideView& view);
    void showAnswer(const engines::BesideAnswer& answer);

    std::unique_ptr<Ui::BesidePanel> ui_;
    engines::BesideView view_;
    std::vector<int> shownCells_;
    SaveWatcher watcher_;
};

} // namespace mohreh::gui
