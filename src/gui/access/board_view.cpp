#include "gui/access/board_view.h"

#include "gui/look.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace mohreh::gui {

QPoint stepOf(const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return {};
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

BoardView::BoardView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setLayoutDirection(Qt::LeftToRight);
    setMinimumSize(160, 160);
    setAccessibleDescription(tr("Press Enter, and then the arrow keys, to choose a square."));
}

std::optional<QPoint> BoardView::cursorPlace() const {
    return cursorShown_ && hasFocus() ? std::optional(placeOfCursor()) : std::nullopt;
}

QPoint BoardView::placeOfCursor() const {
    const QPoint last(grid().width() - 1, grid().height() - 1);
    const QPoint place = cursor_.value_or(QPoint(last.x() / 2, last.y() / 2));
    return {std::clamp(place.x(), 0, last.x()), std::clamp(place.y(), 0, last.y())};
}

void BoardView::moveCursor(QPoint step, bool /*selecting*/) {
    cursor_ = placeOfCursor() + step;
}

std::optional<QPointF> BoardView::pointer() const {
    const auto place = cursorPlace();
    return place ? rectAt(*place).center() : mouse_;
}

void BoardView::squaresChanged() {
    update();
    tellScreenReader(QAccessible::NameChanged);
}

void BoardView::tellScreenReader(int eventType) {
    if (const auto place = cursorPlace(); place && QAccessible::isActive()) {
        QAccessibleEvent event(this, static_cast<QAccessible::Event>(eventType));
        event.setChild(place->y() * grid().width() + place->x());
        QAccessible::updateAccessibility(&event);
    }
}

bool BoardView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        cursorShown_ = false;
        [[fallthrough]];
    case QEvent::MouseMove:
        mouse_ = static_cast<QMouseEvent*>(event)->position();
        update();
        break;
    case QEvent::Leave:
        mouse_.reset();
        update();
        break;
    case QEvent::ShortcutOverride: // otherwise Left and Right are undo and redo
        if (cursorShown_ && !stepOf(*static_cast<QKeyEvent*>(event)).isNull()) {
            event->accept();
            return true;
        }
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.save();
    paintBoard(painter);
    painter.restore();
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto place = cursorPlace()) {
        for (const QPen& pen : {QPen(Qt::black, 5), QPen(accentColour, 3)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(rectAt(*place), 3, 3);
        }
    } else if (hasFocus() && !mouse_ && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setLayoutDirection(QGuiApplication::layoutDirection());
        drawTag(painter, QPointF(width() / 2.0, height()), tr("Enter brings up a cursor"),
                rect().adjusted(4, 4, -4, -4));
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool chooses = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    const bool erases = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (cursorShown_ && (chooses || erases)) {
        choose(placeOfCursor(), chooses ? Qt::LeftButton : Qt::RightButton);
    } else if (chooses || (cursorShown_ && !stepOf(*event).isNull())) {
        cursorShown_ = true;
        moveCursor(stepOf(*event), event->modifiers().testFlag(Qt::ShiftModifier));
        tellScreenReader(QAccessible::Focus);
    } else if (cursorShown_ && key == Qt::Key_Escape) {
        cursorShown_ = false;
    } else {
        return QWidget::keyPressEvent(event);
    }
    update();
}

} // namespace mohreh::gui
