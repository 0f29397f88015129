#pragma once

#include "othello/formats/sheet.h"

#include <QWidget>

namespace mohreh::gui {

class SheetCell;

// The board of a score sheet, with a field for each square's number. A1 is top left in any
// language. The arrows move between the squares, and Tab, Space and Enter go on to the next.
class SheetGrid : public QWidget {
    Q_OBJECT

public:
    using Entries = std::vector<othello::Sheet::Entry>;

    explicit SheetGrid(QWidget* parent = nullptr);

    // A square that typed moves name twice shows both numbers. The four in the centre show none.
    void setEntries(const Entries& entries);
    Entries entries() const;
    // Each of these squares is marked, and shows the number that it has in the game.
    void markRepair(othello::Squares changed, const othello::Moves& game);
    // In place of any other marks.
    void markFault(othello::Squares squares);
    // In the order of Tab.
    QList<QWidget*> fields() const;

signals:
    void edited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSquare(othello::Square square);
    void moveFocus(othello::Square from, int step);

    std::array<SheetCell*, 64> cells_{}; // null in the centre
};

} // namespace mohreh::gui
