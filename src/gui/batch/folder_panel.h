#pragma once

#include "engines/batch/folder_job.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QTreeWidgetItem;

namespace Ui {
class FolderPanel;
}

namespace mohreh::gui {

// Solves a folder of walls into a table.
class FolderPanel : public QWidget {
    Q_OBJECT

public:
    explicit FolderPanel(QWidget* parent = nullptr);
    ~FolderPanel() override;

    void attach(engines::FolderJob* job);
    void chooseFolder();
    void cancel();

signals:
    void showRequested(const mohreh::engines::FolderRow& row);

private:
    enum Column { File, Score, Bound, Seconds, State };

    static void alignNumbers(QTreeWidgetItem* item);
    void run();
    void showFiles(const QStringList& names);
    void showRow(int index, const engines::FolderRow& row);
    void showTime();
    void showChosen();
    void updateControls();
    void exportAs(engines::FolderJob::Format format);
    const engines::FolderRow* chosenRow() const;

    std::unique_ptr<Ui::FolderPanel> ui_;
    engines::FolderJob* job_ = nullptr;
    std::vector<engines::FolderRow> rows_;
    int current_ = -1;
    QElapsedTimer clock_;
    QTimer ticker_;
};

} // namespace mohreh::gui
