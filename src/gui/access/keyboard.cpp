#include "gui/access/keyboard.h"

#include "core/text.h"
#include "gui/access/board_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFocusFrame>
#include <QKeyEvent>
#include <QScrollArea>
#include <QTabBar>

namespace mohreh::gui {
namespace {

// What the key would be on a Latin layout; 0 if it is Latin already, or no letter or digit.
int latinKeyOf(const QKeyEvent& event) {
    if (event.key() < 0x250 || event.key() > 0xFFFF)
        return 0;
    const QChar typed(event.key());
    if (const std::string plain = core::cleaned(QString(typed).toStdString());
        core::isInteger(plain))
        return plain[0];
    // X11 and Wayland number the keys by their places. Elsewhere, Persian letters are known.
    const QString latin = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const QString persian = "ضصثقفغعهخح    شسیبلاتنم     ظطزرذدپ";
    const QString platform = QGuiApplication::platformName();
    const bool numbered = platform == "xcb" || platform.startsWith("wayland");
    const qsizetype known = persian.indexOf(typed);
    const qsizetype place = known < 0 && numbered ? qsizetype{event.nativeScanCode()} - 24 : known;
    return place >= 0 && place < latin.size() && latin[place] != ' ' ? latin[place].unicode() : 0;
}

bool isChoiceInARow(const QObject* widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return qobject_cast<const QTabBar*>(widget) != nullptr ||
           (button != nullptr && button->autoExclusive());
}

// In a dialog, Enter belongs to the default button.
QAbstractButton* buttonPressedBy(const QKeyEvent& event, QObject* watched) {
    auto* button = qobject_cast<QAbstractButton*>(watched);
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    return isEnter && button != nullptr && !button->window()->inherits("QDialog") ? button
                                                                                  : nullptr;
}

} // namespace

Keyboard::Keyboard() {
    qApp->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) { ring(now); });
}

Keyboard::~Keyboard() {
    delete ring_;
}

void Keyboard::ring(QWidget* focused) {
    const bool shown = focused != nullptr && !focused->isWindow() &&
                       focused->window()->testAttribute(Qt::WA_KeyboardFocusChange);
    // A ring that is out of view when it is made stays hidden.
    for (QWidget* holder = focused; shown && holder != nullptr; holder = holder->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(holder); area != nullptr && area != focused)
            area->ensureWidgetVisible(focused, 0, 0);
    }
    if (shown && !ring_)
        ring_ = new QFocusFrame(focused->window());
    if (ring_)
        ring_->setWidget(shown ? focused : nullptr);
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType()) {
        static_cast<QWidget*>(watched)->window()->setAttribute(Qt::WA_KeyboardFocusChange, false);
        ring(nullptr);
    }
    // Left and Right are undo and redo, except where they choose.
    if (event->type() == QEvent::ShortcutOverride && isChoiceInARow(watched) &&
        !stepOf(*static_cast<QKeyEvent*>(event)).isNull()) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& typed = *static_cast<QKeyEvent*>(event);
    if (QAbstractButton* button = buttonPressedBy(typed, watched)) {
        if (!typed.isAutoRepeat())
            button->click();
        return true;
    }
    if (!watched->isWindowType())
        return false;

    // No shortcut took the key as it was typed.
    const int key = latinKeyOf(typed);
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* focused = popup != nullptr ? popup : QApplication::focusWidget();
    const bool wantsOwnLetters =
        popup != nullptr && (popup->isRightToLeft() || !popup->inherits("QMenu"));
    if (key == 0 || focused == nullptr || wantsOwnLetters)
        return false;
    const bool command = typed.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (!command && focused->testAttribute(Qt::WA_InputMethodEnabled))
        return false;
    QKeyEvent latin(QEvent::KeyPress, key, typed.modifiers(),
                    popup != nullptr ? QString(QChar(key)) : QString(), typed.isAutoRepeat());
    QCoreApplication::sendEvent(focused, &latin);
    return latin.isAccepted();
}

} // namespace mohreh::gui
