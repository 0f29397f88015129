#pragma once

#include "gui/shell/main_window.h"
#include "gui/shell/shell.h"
#include "support/waiting.h"

#include <QTemporaryDir>

namespace mohreh::test {

// A window, worked through mouse and key events. A path names widgets: "wall/moves/list".
class Driver {
public:
    // With no `home` for its stored work, it starts afresh. From the Home page, it goes on to
    // Othello.
    explicit Driver(const QString& home = {}, const QStringList& files = {});

    gui::MainWindow* window() const { return shell_->window(); }
    const QString& firstTab() const { return firstTab_; }
    bool mayEnd() const { return shell_->mayEnd(); }
    // Waits until every command so far has been answered, every job has ended, and the window has
    // been laid out. After it, what has not happened will not happen.
    void settle() const;
    // The same for what is being opened or saved, while any search goes on.
    void waitForFiles() const;
    void layOut() const;
    // As when the program ends.
    void quit() { shell_.reset(); }

    // Of several with one name, one that is shown.
    QWidget* widget(const QString& path) const;
    template <class Widget>
    Widget* get(const QString& path) const {
        return qobject_cast<Widget*>(widget(path));
    }
    QString text(const QString& path) const;
    QString notice() const { return text("notices/message"); }
    // "Start", and then each move's cells, a line for each.
    QStringList moveList(const QString& page) const;
    // The same rows, with what the review says they cost.
    QStringList moveCosts(const QString& page) const;

    void click(const QString& path) const;
    void clickAt(const QString& path, QPointF point, Qt::MouseButton button = Qt::LeftButton) const;
    void drag(const QString& path, QPointF from, QPointF to) const;
    void wheel(const QString& path, int notches) const;
    void clickMove(const QString& page, int row) const;
    // `menu` may be a path, as "viewMenu/themeMenu". An empty `action` is its first.
    void choose(const QString& menu, const QString& action) const;
    // From the menu of a button.
    void chooseUnder(const QString& button, const QString& action) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) const;
    void emptyOthelloBoard() const { press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier); }
    void type(const QString& path, const QString& text) const;
    // It waits for the game, as do the constructor and `withFileDialog`.
    void paste(const QString& text) const;
    // Waits for what `ask` puts on the clipboard; by default, Ctrl+C does.
    QString copied(const std::function<void()>& ask = {}) const;
    // Types a name into the file dialog that `ask` opens.
    void withFileDialog(const QString& path, const std::function<void()>& ask) const;
    // Clicks a button of the question that `ask` opens, and gives the question's text.
    QString withQuestion(const QString& button, const std::function<void()>& ask) const;

private:
    void activate() const;
    void waitForJobs(const QList<engines::Job*>& jobs) const;

    QTemporaryDir home_;
    QString firstTab_;
    std::unique_ptr<gui::Shell> shell_;
};

} // namespace mohreh::test
