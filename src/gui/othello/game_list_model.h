#pragma once

#include "engines/othello/list/othello_library.h"

#include <QAbstractTableModel>

namespace mohreh::gui {

// Shows a list as it comes; the library sorts and filters, off the window's thread.
class GameListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setList(const engines::GameList& list);
    const io::GameFilesPtr& files() const { return list_.files; }
    int gameAt(int row) const { return (*list_.shown)[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    othello::Collection::Entry entryAt(int row) const { return list_.files->games[gameAt(row)]; }
    static QString outcomeOf(std::optional<double> darksLead);
    static QString playerOf(const othello::Collection::Entry& entry, othello::Side side);

    engines::GameList list_;
};

} // namespace mohreh::gui
