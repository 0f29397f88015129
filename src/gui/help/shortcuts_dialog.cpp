#include "gui/help/shortcuts_dialog.h"

#include "gui/look.h"
#include "ui_shortcuts_dialog.h"

#include <QMenuBar>
#include <QScreen>
#include <QTabWidget>

namespace mohreh::gui {
namespace {

// As they are printed on the keys, in any language. Keys that few keyboards have are left out.
QString namesOf(const QList<QKeySequence>& shortcuts) {
    QStringList names;
    for (const QKeySequence& keys : shortcuts) {
        if (!keys.isEmpty() && keys[0].key() <= Qt::Key_F12)
            names << keys.toString().replace("Left", "←").replace("Right", "→");
    }
    names.removeDuplicates();
    return names.join(",  ");
}

QList<QAction*> withSubmenus(const QList<QAction*>& actions) {
    QList<QAction*> all;
    for (QAction* action : actions)
        all << (action->menu() != nullptr ? action->menu()->actions() : QList{action});
    return all;
}

} // namespace

ShortcutsDialog::ShortcutsDialog(const QMenuBar& menus, const QTabWidget& pages, QWidget* parent)
    : QDialog(parent) {
    Ui::ShortcutsDialog ui;
    ui.setupUi(this);
    resize(size().boundedTo(screen()->availableSize()));
    connect(ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto add = [&](const QString& title, const QString& command, const QString& keys) {
        if (keys.isEmpty())
            return;
        QTreeWidgetItem* group = ui.keys->findItems(title, Qt::MatchExactly).value(0);
        if (group == nullptr) {
            group = new QTreeWidgetItem(ui.keys, {title});
            group->setFont(0, pixelFont(font(), QFontInfo(font()).pixelSize(), true));
        }
        new QTreeWidgetItem(group, {command, leftToRight(keys)});
    };

    const QString boards = tr("On every board");
    add(boards, tr("Bring up the cursor; then click on its square"), "Enter,  Space");
    add(boards, tr("Move the cursor"), "←  →  ↑  ↓");
    add(boards, tr("Right-click on its square"), "Delete");
    add(boards, tr("Put the cursor away"), "Esc");
    add(boards, tr("The next control, and the one before"), "Tab,  Shift+Tab");
    add(boards, tr("Open the menus"), "F10");
    for (const QAction* menu : menus.actions()) {
        if (menu->menu()->objectName() == "gameMenu") // its commands are under their tabs
            continue;
        for (const QAction* action : menu->menu()->actions())
            add(menu->iconText(), action->iconText().remove(u'…'), namesOf(action->shortcuts()));
    }
    add(pages.tabText(1), tr("Play a square by its name"), "A1 … H8");
    add(pages.tabText(1), tr("Switch variations"), "↑  ↓");
    add(pages.tabText(1), tr("Sort the list of games, from its menu"), "Shift+F10");
    add(pages.tabText(2), tr("Pan"), "←  →  ↑  ↓");
    add(pages.tabText(2), tr("Select from the cursor"), "Shift+←  →  ↑  ↓");
    for (int index = 1; index < pages.count(); ++index) {
        for (const QAction* action : withSubmenus(pages.widget(index)->actions()))
            add(pages.tabText(index), action->text().remove('&'), namesOf(action->shortcuts()));
    }
    ui.keys->expandAll();
    ui.keys->resizeColumnToContents(0);
    ui.keys->setColumnWidth(0, ui.keys->columnWidth(0) + 24);
}

} // namespace mohreh::gui
