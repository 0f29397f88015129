#pragma once

#include <QDialog>

class QMenuBar;
class QTabWidget;

namespace mohreh::gui {

// The sheet of keys. It reads them from the menus and from the pages' buttons.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(const QMenuBar& menus, const QTabWidget& pages, QWidget* parent);
};

} // namespace mohreh::gui
