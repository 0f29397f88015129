#pragma once

#include "gui/access/keyboard.h"
#include "gui/access/wheel_guard.h"
#include "gui/shell/preferences.h"

#include <QPointer>
#include <QThread>
#include <QTimer>

namespace mohreh::engines {
class EngineHub;
}

namespace mohreh::gui {

class MainWindow;

// The running program: the worker thread with its engines, and a window on them. It lives on the
// window's thread. A change of language makes a new window, while the games and their searches go
// on.
class Shell : public QObject {
    Q_OBJECT

public:
    // `home` is the folder for all that is stored. The window shows at once, and the stored games
    // follow.
    explicit Shell(const QString& home, const QStringList& files = {});
    // Stops every search and stores what is left, which takes a moment.
    ~Shell() override;

    MainWindow* window() const { return window_; }
    engines::EngineHub* hub() const { return hub_; }

    // Once the window has closed: finishes saving, and stores what is left. If either fails, the
    // window comes back.
    bool mayEnd();

private:
    void apply(const Preferences& preferences);
    void choose(const Preferences& preferences);
    void makeWindow();

    QThread worker_;
    engines::EngineHub* hub_;
    Keyboard keyboard_;
    WheelGuard wheelGuard_;
    QSettings preferences_;
    QSettings layout_; // each running copy has its own
    QString language_;
    MainWindow* window_ = nullptr;
    QList<QPointer<QWidget>> oldWindows_;
    QTimer storingLayout_;
};

} // namespace mohreh::gui
