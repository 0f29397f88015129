#pragma once

#include "engines/board_state.h"

#include <QAbstractTableModel>

namespace mohreh::gui {

// The rows of a move list: row 0 is the start of the game, and row k the board after k moves. The
// columns are the number, the game's own, and the review's cost. It lives on the window's
// thread, and asks the immutable BoardState for only the cells that are in view.
class MoveListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Note {
        QString text;
        QString toolTip;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setGame(const engines::BoardStatePtr& game);
    // One for each of the first moves.
    void setNotes(QList<Note> notes);
    int noteColumn() const { return columnCount() - 1; }
    // Of the game's own columns.
    void setCellAlignment(Qt::Alignment alignment) { alignment_ = alignment; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    Qt::Alignment alignmentOf(int column) const;
    void refresh();

    engines::BoardStatePtr game_;
    QStringList headings_;
    Qt::Alignment alignment_ = Qt::AlignLeft;
    int count_ = 0;
    QList<Note> notes_;
    int cursor_ = 0;
};

} // namespace mohreh::gui
