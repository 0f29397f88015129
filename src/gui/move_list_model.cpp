#include "gui/move_list_model.h"

#include "gui/look.h"

#include <QGuiApplication>

namespace mohreh::gui {

void MoveListModel::apply(const engines::MoveListChange& change) {
    if (change.kept < labels_.size()) {
        beginRemoveRows({}, change.kept + 1, rowCount() - 1);
        labels_.resize(change.kept);
        endRemoveRows();
    }
    if (!change.added.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(change.added.size()) - 1);
        labels_ += change.added;
        endInsertRows();
    }
    cursor_ = change.cursor;
    refresh();
}

void MoveListModel::setNotes(QList<Note> notes) {
    notes_ = std::move(notes);
    refresh();
}

void MoveListModel::refresh() {
    emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(labels_.size()) + 1;
}

int MoveListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    if (role == Qt::TextAlignmentRole && index.column() != LabelColumn)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole && (row > cursor_ || index.column() == NumberColumn))
        return quietInk(QGuiApplication::palette());
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    if (row == 0)
        return index.column() == LabelColumn && role == Qt::DisplayRole ? tr("Start") : QString();
    const Note note = notes_.value(row - 1);
    if (role == Qt::ToolTipRole)
        return note.toolTip.isEmpty() ? labels_[row - 1] : note.toolTip;
    if (index.column() == NumberColumn)
        return QString::number(row);
    return index.column() == LabelColumn ? labels_[row - 1] : note.text;
}

} // namespace mohreh::gui
