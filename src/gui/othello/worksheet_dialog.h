#pragma once

#include "engines/othello/practice/worksheet_files.h"

#include <QDialog>

namespace Ui {
class WorksheetDialog;
}

namespace mohreh::gui {

// Asks what a worksheet is to hold and where it is to go, and orders it from its page's engine.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    // It offers the lesson's idea, if that has one.
    WorksheetDialog(QWidget* parent, int lesson, bool deckHasCards);
    ~WorksheetDialog() override;

private:
    engines::WorksheetOrder::Source source() const;
    void followSource();
    void save();

    std::unique_ptr<Ui::WorksheetDialog> ui_;
};

} // namespace mohreh::gui
