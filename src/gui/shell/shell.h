#pragma once

#include "gui/access/keyboard.h"
#include "gui/shell/preferences.h"

#include <QThread>
#include <QTimer>

namespace mohreh::engines {
class EngineHub;
}

namespace mohreh::gui {

class MainWindow;

// The running program: the worker thread with its engines, and a window on them. A change of
// language makes a new window, while the games and their searches go on.
class Shell : public QObject {
    Q_OBJECT

public:
    // `home` is the folder for all that is stored. The window shows itself once it has its layout.
    explicit Shell(const QString& home, const QStringList& files = {});
    // Stops every search and stores what is left, which takes a moment.
    ~Shell() override;

    // None at first.
    MainWindow* window() const { return window_; }

    // Once the window has closed: stores what is left. If that fails, the window comes back and
    // asks.
    bool mayEnd();

private:
    void apply(const Preferences& preferences);
    void makeWindow();
    void storeLayout();

    QThread worker_;
    engines::EngineHub* hub_;
    Keyboard keyboard_;
    Preferences preferences_;
    QString language_;
    MainWindow* window_ = nullptr;
    QList<QPointer<QWidget>> oldWindows_;
    QJsonObject layout_;
    QTimer layoutTimer_;
};

} // namespace mohreh::gui
