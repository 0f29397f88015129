#pragma once

#include "othello/formats/sheet_repair.h"

#include <QCoreApplication>

namespace mohreh::gui {

// What has been found of a score sheet, in words.
class SheetText {
    Q_DECLARE_TR_FUNCTIONS(mohreh::gui::SheetText)

public:
    // Whether the sheet is legal, and how many repairs fit.
    static QString verdictOf(const othello::SheetRepairs& found);
    // A line for each slip, and one for how the game ends.
    static QString of(const othello::SheetRepair& repair);

private:
    static QString of(const othello::SheetFault& fault);
    static QString of(const othello::SheetSlip& slip, const othello::Moves& game);
    static QString endOf(const othello::SheetRepair& repair);
};

} // namespace mohreh::gui
