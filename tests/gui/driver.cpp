#include "gui/driver.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTableView>
#include <QTimer>

namespace mohreh::test {

Driver::Driver(const QString& home, const QStringList& files)
    : shell_(std::make_unique<gui::Shell>(home.isEmpty() ? home_.path() : home, files)) {
    if (!QTest::qWaitFor([&] { return window() != nullptr && window()->isVisible(); }, 60'000) ||
        !QTest::qWaitForWindowActive(window()))
        qFatal("the window did not come up");
    if (home.isEmpty())
        window()->resize(800, 600);
    QCoreApplication::processEvents();
}

QWidget* Driver::widget(const QString& path) const {
    QWidget* found = window();
    for (const QString& name : path.split('/')) {
        found = found->findChild<QWidget*>(name);
        if (found == nullptr)
            qFatal("there is no widget %s", qPrintable(path));
    }
    return found;
}

QString Driver::text(const QString& path) const {
    return widget(path)->property("text").toString();
}

QStringList Driver::moveList(const QString& page, int column) const {
    const QAbstractItemModel* model = get<QTableView>(page + "/moves/list")->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row)
        rows << model->index(row, column).data().toString();
    return rows;
}

void Driver::click(const QString& path) const {
    QCoreApplication::processEvents(); // lays out what has just been shown
    clickAt(path, widget(path)->rect().center());
}

void Driver::clickAt(const QString& path, QPointF point, Qt::MouseButton button) const {
    QVERIFY2(widget(path)->isVisible(), qPrintable(path));
    QTest::mouseClick(widget(path), button, {}, point.toPoint());
}

void Driver::drag(const QString& path, QPointF from, QPointF to) const {
    QTest::mousePress(widget(path), Qt::LeftButton, {}, from.toPoint());
    QTest::mouseMove(widget(path), to.toPoint());
    QTest::mouseRelease(widget(path), Qt::LeftButton, {}, to.toPoint());
}

void Driver::wheel(const QString& path, int notches) const {
    for (int notch = 0; notch < std::abs(notches); ++notch) {
        QWheelEvent event({100, 100}, {}, {}, {0, notches > 0 ? 120 : -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(widget(path), &event);
    }
    widget(path)->repaint();
}

void Driver::clickMove(const QString& page, int row) const {
    auto* list = get<QTableView>(page + "/moves/list");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->model()->index(row, 1)).center());
}

void Driver::choose(const QString& menu, const QString& action) const {
    auto* popup = get<QMenu>(menu.section('/', 0, 0));
    QTest::mouseClick(window()->menuBar(), Qt::LeftButton, {},
                      window()->menuBar()->actionGeometry(popup->menuAction()).center());
    if (menu.contains('/')) {
        QTest::mouseClick(popup, Qt::LeftButton, {},
                          popup->actionGeometry(get<QMenu>(menu)->menuAction()).center());
        popup = get<QMenu>(menu);
    }
    QTRY_VERIFY(popup->isVisible());
    QAction* chosen =
        action.isEmpty() ? popup->actions().value(0) : window()->findChild<QAction*>(action);
    QTest::mouseClick(popup, Qt::LeftButton, {}, popup->actionGeometry(chosen).center());
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    window()->activateWindow();
    QVERIFY(QTest::qWaitFor(
        [&] { return QGuiApplication::focusWindow() == window()->windowHandle(); }));
    QTest::keyClick(window()->windowHandle(), key, modifiers);
}

void Driver::type(const QString& path, const QString& text) const {
    widget(path)->setFocus();
    QTest::keyClick(widget(path), Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, widget(path),
                            static_cast<Qt::Key>(letter.toUpper().unicode()), QString(letter), {});
}

void Driver::paste(const QString& text) const {
    QGuiApplication::clipboard()->setText(text);
    press(Qt::Key_V);
}

QString Driver::copied(const std::function<void()>& ask) const {
    QClipboard* clipboard = QGuiApplication::clipboard();
    clipboard->clear();
    ask ? ask() : press(Qt::Key_C);
    return QTest::qWaitFor([&] { return !clipboard->text().isEmpty(); }, 60'000) ? clipboard->text()
                                                                                 : "nothing";
}

void Driver::withFileDialog(const QString& path, const std::function<void()>& ask) const {
    QTimer watcher;
    QObject::connect(&watcher, &QTimer::timeout, [&] {
        if (const QWidget* dialog = QApplication::activeModalWidget()) {
            watcher.stop();
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            // A dialog that is not active yet would prefer the file that it has selected.
            dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        }
    });
    watcher.start(20);
    ask();
    QVERIFY2(!watcher.isActive(), "no dialog asked for a name");
}

} // namespace mohreh::test
