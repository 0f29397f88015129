#include "gui/driver.h"

#include "engines/seeds.h"
#include "gui/othello/move_pairs_model.h"
#include "gui/settings.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

namespace mohreh::test {

namespace {

QtMessageHandler testHandler = nullptr;

// The offscreen platform has no window manager, and says so at each request to one. Qt also names
// each installed font that cannot shape Persian, and on Windows each lock in a missing folder.
// None is about Mohreh.
void dropPlatformWarnings(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (!text.startsWith("This plugin does not support") &&
        !text.contains("OpenType support missing") &&
        !text.startsWith("Got unexpected locking error"))
        testHandler(type, context, text);
}

// Calls `answer` once, when a dialog of this type waits for the person. False if none came.
template <class Dialog>
bool whenDialogOpens(const std::function<void()>& ask, const std::function<void(Dialog*)>& answer) {
    QTimer watcher;
    QObject::connect(&watcher, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            watcher.stop();
            answer(dialog);
        }
    });
    watcher.start(1);
    ask();
    return !watcher.isActive();
}

} // namespace

Driver::Driver(const QString& home, const QStringList& files) {
    if (const auto handler = qInstallMessageHandler(dropPlatformWarnings);
        handler != dropPlatformWarnings)
        testHandler = handler;
    if (!home.isEmpty())
        home_.remove(); // now, since a test may kill this process
    engines::restartSeeds();
    shell_ = std::make_unique<gui::Shell>(home.isEmpty() ? home_.path() : home, files);
    worker = shell_->hub();
    if (!QTest::qWaitForWindowActive(window(), patience()))
        qFatal("the window did not come up");
    if (home.isEmpty())
        window()->resize(1024, 680);
    firstTab_ = gui::currentTabOf(get<QTabWidget>("tabs"));
    waitForFiles();
    if (widget("home")->isVisible()) {
        press(Qt::Key_1);
        layOut();
    }
}

void Driver::waitForJobs(const QList<engines::Job*>& jobs) const {
    const auto areIdle = [&] {
        bool idle = false;
        QMetaObject::invokeMethod(
            shell_->hub(), [&] { idle = std::ranges::none_of(jobs, &engines::Job::isBusy); },
            Qt::BlockingQueuedConnection);
        return idle;
    };
    QVERIFY(waitFor(areIdle));
    layOut();
}

void Driver::waitForFiles() const {
    const engines::EngineHub* hub = shell_->hub();
    QList<engines::Job*> jobs{hub->opener->recognising};
    for (const engines::GameEngine* engine : hub->games)
        jobs << engine->document->loading;
    for (const engines::Autosave* autosave : hub->findChildren<engines::Autosave*>())
        jobs << autosave->reading;
    waitForJobs(jobs + hub->workspace->findChildren<engines::Job*>());
}

void Driver::settle() const {
    waitForJobs(shell_->hub()->findChildren<engines::Job*>());
}

void Driver::layOut() const {
    QCoreApplication::processEvents();
    // A change of size climbs one layout with each round of events.
    for (int depth = 0; depth < 20; ++depth)
        QCoreApplication::sendPostedEvents();
}

QWidget* Driver::widget(const QString& path) const {
    QWidget* found = window();
    for (const QString& name : path.split('/')) {
        const QWidgetList all = found->findChildren<QWidget*>(name);
        found = found->findChild<QWidget*>(name);
        if (const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
            shown != all.end() && !found->isVisible())
            found = *shown;
        if (found == nullptr)
            qFatal("there is no widget %s", qPrintable(path));
    }
    return found;
}

QString Driver::text(const QString& path) const {
    return widget(path)->property("text").toString();
}

QStringList Driver::moveList(const QString& page) const {
    const QAbstractItemModel* model = get<QTableView>(page + "/moves/list")->model();
    QStringList rows;
    if (const auto* pairs = qobject_cast<const gui::MovePairsModel*>(model)) {
        for (int step = 0; pairs->indexOf(step).isValid(); ++step)
            rows << pairs->indexOf(step).data(Qt::AccessibleTextRole).toString();
        return rows;
    }
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 1; column + 1 < model->columnCount(); ++column)
            cells << model->index(row, column).data().toString();
        rows << cells.join('\n').trimmed();
    }
    return rows;
}

QStringList Driver::moveCosts(const QString& page) const {
    const QAbstractItemModel* model = get<QTableView>(page + "/moves/list")->model();
    QStringList rows;
    if (const auto* pairs = qobject_cast<const gui::MovePairsModel*>(model)) {
        for (int step = 0; pairs->indexOf(step).isValid(); ++step)
            rows << pairs->noteOn(step).cost;
        return rows;
    }
    for (int row = 0; row < model->rowCount(); ++row)
        rows << model->index(row, model->columnCount() - 1).data().toString();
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
    const auto* pairs = qobject_cast<const gui::MovePairsModel*>(list->model());
    const QModelIndex move = pairs != nullptr ? pairs->indexOf(row) : list->model()->index(row, 1);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(move).center());
}

void Driver::choose(const QString& menu, const QString& action) const {
    activate();
    auto* popup = get<QMenu>(menu.section('/', 0, 0));
    QTest::mouseClick(window()->menuBar(), Qt::LeftButton, {},
                      window()->menuBar()->actionGeometry(popup->menuAction()).center());
    if (menu.contains('/')) {
        auto* submenu = get<QMenu>(menu.section('/', 1));
        QTest::mouseClick(popup, Qt::LeftButton, {},
                          popup->actionGeometry(submenu->menuAction()).center());
        popup = submenu;
    }
    QVERIFY2(waitFor([&] { return popup->isVisible(); }), qPrintable(menu));
    const QList<QAction*> actions = popup->actions();
    const auto chosen = action.isEmpty() ? actions.begin()
                                         : std::ranges::find(actions, action, &QAction::objectName);
    if (chosen == actions.end())
        qFatal("%s has no %s", qPrintable(menu), qPrintable(action));
    QTest::mouseClick(popup, Qt::LeftButton, {}, popup->actionGeometry(*chosen).center());
}

void Driver::chooseUnder(const QString& button, const QString& action) const {
    const auto* tool = qobject_cast<QToolButton*>(widget(button));
    QMenu* menu = tool != nullptr ? tool->menu() : get<QPushButton>(button)->menu();
    const QList<QAction*> actions = menu->actions();
    const auto chosen = std::ranges::find(actions, action, &QAction::objectName);
    QVERIFY(chosen != actions.end());
    // The click returns only when the menu has closed.
    QTimer chooser;
    QObject::connect(&chooser, &QTimer::timeout, [&] {
        if (menu->isVisible())
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*chosen).center());
    });
    chooser.start(10);
    click(button);
}

void Driver::activate() const {
    window()->activateWindow();
    QVERIFY(waitFor([&] { return QGuiApplication::focusWindow() == window()->windowHandle(); }));
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    activate();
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
    waitForFiles();
}

QString Driver::copied(const std::function<void()>& ask) const {
    QClipboard* clipboard = QGuiApplication::clipboard();
    clipboard->clear();
    if (ask)
        ask();
    else
        press(Qt::Key_C);
    return waitFor([&] { return !clipboard->text().isEmpty(); }) ? clipboard->text() : "nothing";
}

void Driver::withFileDialog(const QString& path, const std::function<void()>& ask) const {
    const auto typeName = [&](QFileDialog* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        // A dialog that is not active yet would prefer the file that it has selected.
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
    QVERIFY2(whenDialogOpens<QFileDialog>(ask, typeName), "no dialog asked for a name");
    waitForFiles();
}

QString Driver::withQuestion(const QString& button, const std::function<void()>& ask) const {
    QString text = "no question";
    whenDialogOpens<QMessageBox>(ask, [&](QMessageBox* question) {
        text = question->text();
        for (QAbstractButton* choice : question->buttons()) {
            if (choice->text().remove('&') == button)
                return QTest::mouseClick(choice, Qt::LeftButton);
        }
        qFatal("the question has no button %s", qPrintable(button));
    });
    return text;
}

} // namespace mohreh::test
