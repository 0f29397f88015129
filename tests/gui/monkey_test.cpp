// Seeded random clicks, keys and menu actions. MOHREH_MONKEY_STEPS and MOHREH_MONKEY_SEED vary it.
#include "gui/board_page.h"
#include "gui/driver.h"
#include "support/files.h"
#include "support/public_data.h"
#include "support/suite.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QWindow>

#include <condition_variable>
#include <random>

using namespace mohreh;

namespace {

// It never browses for files, types no slash and has no PATH, so it stays inside its own folder.
class Monkey : public QObject {
public:
    Monkey(int steps, int seed) : steps_(steps), random_(seed) {
        for (const QFileInfo& example : QDir(":/examples").entryInfoList()) {
            texts_ << test::contentsOf(example.filePath());
            paths_ << "files/" + example.fileName();
            test::writeFile(sandbox_.filePath(paths_.last()), texts_.last().toUtf8());
        }
        texts_ << "f5d6c3" << "3\nD3 E3 A1" << "11\n11" << "12345" << "3x1c3s1:1,1,2" << "۱۰۲۸۹"
               << "-7 9" << "";
        paths_ << "files" << "new.sgf" << "new.txt" << "new.py" << "new.svg";
        QDir::setCurrent(sandbox_.path());
        qputenv("PATH", sandbox_.filePath("nothing").toLocal8Bit());
        QGuiApplication::setQuitOnLastWindowClosed(false);
    }

    void run() {
        const std::jthread watchdog([this](const std::stop_token& stop) { watch(stop); });
        while (done_ < steps_) { // it restarts the program whenever it has quit
            app_.emplace(sandbox_.filePath("home"));
            QTimer::singleShot(0, this, &Monkey::tick);
            loop_.exec();
            app_.reset();
        }
        QDir::setCurrent(QDir::tempPath());
    }

    bool setAnythingAside() const { return QFile::exists(sandbox_.filePath("home/set-aside")); }
    int actionsUsed() const { return static_cast<int>(used_.size()); }

private:
    int below(qsizetype end) { return static_cast<int>(random_() % end); }

    template <class List>
    auto anyOf(const List& list) {
        return *std::next(list.begin(), below(std::ssize(list)));
    }

    void watch(const std::stop_token& stop) const {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any wake;
        while (!stop.stop_requested()) {
            const int seen = done_;
            wake.wait_for(lock, stop, std::chrono::minutes(2), [] { return false; });
            if (seen == done_ && !stop.stop_requested())
                qFatal("step %d has hung for two minutes", seen);
        }
    }

    // A step that opens a dialog goes on until later steps have closed it.
    void tick() {
        const int level = QThread::currentThread()->loopLevel();
        const bool ending = done_ >= steps_ || !app_->window()->isVisible();
        if (ending && levels_.isEmpty())
            return loop_.quit();
        const bool waits = levels_.contains(level) || *awaitsWorker_;
        QTimer::singleShot(waits ? 1 : 0, this, &Monkey::tick);
        if (waits)
            return;
        levels_ << level;
        step();
        levels_.remove(level);
        if (++done_ % 10 == 0) {
            *awaitsWorker_ = true;
            QMetaObject::invokeMethod(app_->get<gui::BoardPage>("wall")->engine(),
                                      [flag = awaitsWorker_] { *flag = false; });
        }
        if (done_ % 5000 == 0)
            qInfo("%d steps", done_.load());
    }

    void step() {
        QWidget* modal = QApplication::activeModalWidget();
        if (auto* dialog = qobject_cast<QFileDialog*>(modal))
            return answer(dialog);
        QWidget* window = QApplication::activePopupWidget();
        window = window != nullptr ? window : modal != nullptr ? modal : anyWindow();
        const int dice = below(100);
        if (dice < 6 && window != app_->window())
            window->close();
        else if (dice < 8 && window == app_->window())
            trigger();
        else if (dice < 9)
            QGuiApplication::clipboard()->setText(anyOf(texts_));
        else if (dice < 10 && window == app_->window())
            window->resize(640 + below(300), 560 + below(200));
        else if (dice < 55)
            press(window);
        else
            click(window);
    }

    QWidget* anyWindow() {
        QWidgetList windows(3, app_->window());
        for (QDialog* dialog : app_->window()->findChildren<QDialog*>()) {
            if (dialog->isVisible())
                windows << dialog;
        }
        return anyOf(windows);
    }

    void answer(QFileDialog* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(sandbox_.filePath(anyOf(paths_)));
        QTest::keyClick(name, below(3) == 0 ? Qt::Key_Escape : Qt::Key_Return);
    }

    void trigger() {
        QList<QAction*> actions;
        for (const QMenu* menu : app_->window()->menuBar()->findChildren<QMenu*>())
            actions += menu->isEnabled() ? menu->actions() : QList<QAction*>();
        // These two are slow, and would take most of the time.
        if (QAction* action = anyOf(actions);
            !action->menu() && (below(4) == 0 || (action->objectName() != "quit" &&
                                                  action->objectName() != "persian"))) {
            used_ << action->objectName();
            action->trigger();
        }
    }

    void press(QWidget* window) {
        static constexpr std::array others{
            Qt::Key_Left,  Qt::Key_Right, Qt::Key_Up,       Qt::Key_Down,   Qt::Key_Return,
            Qt::Key_Space, Qt::Key_Tab,   Qt::Key_Backtab,  Qt::Key_Escape, Qt::Key_Delete,
            Qt::Key_Home,  Qt::Key_End,   Qt::Key_PageDown, Qt::Key_Plus,   Qt::Key_Minus};
        static const QString typed = QStringLiteral("ABCDEFGHKMNORSTVWZ0123456789شذز۳۵");
        const int key = below(2) == 0 ? int{anyOf(others)} : anyOf(typed).unicode();
        const int dice = below(20);
        const auto modifier = dice < 3   ? Qt::ControlModifier
                              : dice < 5 ? Qt::ShiftModifier
                              : dice < 6 ? Qt::AltModifier
                                         : Qt::NoModifier;
        if (QApplication::activePopupWidget() == nullptr && !window->isActiveWindow())
            return window->activateWindow();
        const QString text = key < 0xFFFF && dice >= 3 ? QString(QChar(key)).toLower() : QString();
        // One event: a press of Alt by itself can destroy a menu's window before the key arrives.
        QTest::simulateEvent(window->windowHandle(), true, key, modifier, text, false);
    }

    void click(QWidget* window) {
        QWidgetList widgets{window};
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            const bool board = qobject_cast<gui::BoardView*>(widget) != nullptr;
            if (widget->isVisible() && !widget->size().isEmpty() && widget->window() == window &&
                widget->layout() == nullptr && !widget->inherits("QLabel"))
                widgets += QWidgetList(board ? 20 : 1, widget);
        }
        const QWidget* widget = anyOf(widgets);
        const auto anyPoint = [&] {
            const QPoint point = widget->mapTo(
                window, QPoint(below(widget->width() + 1), below(widget->height() + 1)));
            return QPoint(std::clamp(point.x(), 1, window->width() - 1),
                          std::clamp(point.y(), 1, window->height() - 1));
        };
        const QPoint from = anyPoint();
        const QPoint to = below(4) == 0 ? anyPoint() : from;
        const QPointer<QWindow> handle = window->windowHandle();
        if (below(12) == 0) {
            QWheelEvent wheel(from, handle->mapToGlobal(from), {}, {0, 120 * (below(9) - 4)}, {},
                              {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(handle, &wheel);
            return;
        }
        const Qt::MouseButton button = below(8) == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(handle, button, below(10) == 0 ? Qt::ShiftModifier : Qt::NoModifier,
                          from);
        if (handle && to != from)
            QTest::mouseMove(handle, to);
        if (handle)
            QTest::mouseRelease(handle, button, {}, to);
    }

    int steps_;
    std::atomic<int> done_ = 0;
    std::mt19937_64 random_;
    QTemporaryDir sandbox_;
    QStringList texts_;
    QStringList paths_;
    std::optional<test::Driver> app_;
    QEventLoop loop_;
    QSet<int> levels_; // of the event loops in which a step is under way
    std::shared_ptr<std::atomic<bool>> awaitsWorker_ = std::make_shared<std::atomic<bool>>(false);
    QSet<QString> used_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingCrashesOrHangs() {
        Monkey monkey(qEnvironmentVariable("MOHREH_MONKEY_STEPS", "2000").toInt(),
                      qEnvironmentVariable("MOHREH_MONKEY_SEED", "1").toInt());
        monkey.run();
        QVERIFY(!monkey.setAnythingAside());
        QVERIFY(monkey.actionsUsed() > 20);
    }
};

MOHREH_SUITE(MonkeyTest)
#include "monkey_test.moc"
