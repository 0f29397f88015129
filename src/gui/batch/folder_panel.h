#pragma once

#include "engines/batch/folder_solver.h"
#include "gui/batch/batch_settings.h"

#include <QWidget>

class QTreeWidgetItem;

namespace Ui {
class FolderPanel;
}

namespace mohreh::gui {

// Chooses a folder of walls, and shows their solutions in a table.
class FolderPanel : public QWidget {
    Q_OBJECT

public:
    explicit FolderPanel(QWidget* parent = nullptr);
    ~FolderPanel() override;

    FolderChoices choices() const;
    void setChoices(const FolderChoices& choices);
    void showView(const engines::FolderView& view);
    void chooseFolder();

private:
    enum Column { File, Score, Record, Gap, Bound, Seconds, State };

    static void alignNumbers(QTreeWidgetItem* item);
    void run();
    void showRow(int index, const engines::FolderRow& row);
    QString stateOf(const engines::FolderRow& row) const;
    void showChosen();
    void updateControls();
    void exportAs(engines::FolderSolver::Format format);
    const engines::FolderRow* chosenRow() const;

    std::unique_ptr<Ui::FolderPanel> ui_;
    engines::FolderRows rows_;
};

} // namespace mohreh::gui
