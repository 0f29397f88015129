#include "gui/move_list_model.h"

#include "gui/look.h"

#include <QGuiApplication>

namespace mohreh::gui {

void MoveListModel::setGame(const engines::BoardStatePtr& game) {
    if (headings_.isEmpty()) {
        beginResetModel();
        headings_ = QStringList{tr("No.")} + game->moveHeadings() + QStringList{tr("Cost")};
        endResetModel();
    }
    const int count = game->moveCount();
    // Rows come and go only at the end, which is quick even in a very long list.
    if (count < count_) {
        beginRemoveRows({}, count + 1, count_);
        count_ = count;
        endRemoveRows();
    }
    game_ = game;
    if (count > count_) {
        beginInsertRows({}, count_ + 1, count);
        count_ = count;
        endInsertRows();
    }
    cursor_ = game->cursor();
    refresh();
}

void MoveListModel::setNotes(QList<Note> notes) {
    notes_ = std::move(notes);
    refresh();
}

void MoveListModel::refresh() {
    if (!headings_.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, noteColumn()));
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count_ + 1;
}

int MoveListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headings_.size());
}

Qt::Alignment MoveListModel::alignmentOf(int column) const {
    if (column == 0)
        return Qt::AlignCenter;
    return (column == noteColumn() ? Qt::AlignRight : alignment_) | Qt::AlignVCenter;
}

QVariant MoveListModel::headerData(int column, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return static_cast<int>(alignmentOf(column));
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return headings_.value(column);
    return {};
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    const int column = index.column();
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(alignmentOf(column));
    if (role == Qt::ForegroundRole && (row > cursor_ || column == 0))
        return quietInk(QGuiApplication::palette());
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    if (row == 0)
        return column == 1 && role == Qt::DisplayRole ? tr("Start") : QString();
    const Note note = notes_.value(row - 1);
    if (role == Qt::ToolTipRole)
        return note.toolTip.isEmpty() ? game_->moveLabel(row - 1) : note.toolTip;
    if (column == 0)
        return QString::number(row);
    if (column == noteColumn())
        return leftToRight(note.text);
    return game_->moveCells(row - 1).at(column - 1);
}

} // namespace mohreh::gui
