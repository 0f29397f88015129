#pragma once

#include <QObject>
#include <QPointer>

class QFocusFrame;
class QKeyEvent;

namespace mohreh::gui {

// While it lives, shortcuts work on any keyboard layout, and a ring shows where Tab has put the
// focus.
class Keyboard : public QObject {
public:
    Keyboard();
    ~Keyboard() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ring(QWidget* focused);

    QPointer<QFocusFrame> ring_;
};

} // namespace mohreh::gui
