#pragma once

#include <QDialog>
#include <QSortFilterProxyModel>
#include <QStringListModel>

namespace mohreh::gui {

// Chooses among more replaced games than a menu holds.
class ReplacedDialog : public QDialog {
    Q_OBJECT

public:
    ReplacedDialog(const QStringList& games, QWidget* parent);

signals:
    void chosen(int index);

private:
    QStringListModel games_;
    QSortFilterProxyModel found_;
};

} // namespace mohreh::gui
