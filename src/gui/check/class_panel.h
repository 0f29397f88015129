#pragma once

#include "engines/check/check_runner.h"

#include <QWidget>

namespace Ui {
class ClassPanel;
}

namespace mohreh::gui {

// The sheet of a class, with a row for every file, and its commonest mistakes.
class ClassPanel : public QWidget {
    Q_OBJECT

public:
    explicit ClassPanel(QWidget* parent = nullptr);
    ~ClassPanel() override;

    void showResults(const engines::CheckResults& results);
    // -1 if there is none.
    int currentRow() const;

signals:
    void currentRowChanged();
    void rowOpened();
    void exportRequested();
    void folderRequested();

private:
    std::unique_ptr<Ui::ClassPanel> ui_;
    int run_ = 0; // whose rows are in the table
};

} // namespace mohreh::gui
