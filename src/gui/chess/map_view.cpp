#include "gui/chess/map_view.h"

#include <QGesture>
#include <QWheelEvent>

#include <cmath>

namespace mohreh::gui {
namespace {

// The way that an arrow key moves the board, or none.
QPointF panFor(const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return {};
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    return QPointF(is(Qt::Key_Left) - is(Qt::Key_Right), is(Qt::Key_Up) - is(Qt::Key_Down)) *
           (event.modifiers().testFlag(Qt::ShiftModifier) ? 320 : 64);
}

} // namespace

MapView::MapView(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_AcceptTouchEvents);
    grabGesture(Qt::PinchGesture);
}

void MapView::zoomBy(double factor) {
    zoomAbout(QRectF(rect()).center(), factor);
}

void MapView::zoomAbout(QPointF point, double factor) {
    view_.zoomAbout(point, factor);
    panBy({});
}

void MapView::goTo(chess::Position position) {
    view_.centreOn(position);
    panBy({});
}

void MapView::panBy(QPointF pixels) {
    view_.panBy(pixels);
    fitted_.reset();
    update();
}

void MapView::fit(const engines::Area& area) {
    view_.fit(area.least, area.most);
    fitted_ = area;
    update();
}

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        !panFor(*static_cast<QKeyEvent*>(event)).isNull()) {
        event->accept(); // elsewhere, Left and Right are undo and redo
        return true;
    }
    if (event->type() == QEvent::NativeGesture) { // a touchpad
        if (const auto* touch = static_cast<QNativeGestureEvent*>(event);
            touch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(touch->position(), std::max(0.1, 1 + touch->value()));
            return true;
        }
    }
    if (event->type() == QEvent::Gesture) { // a touch screen
        if (const auto* pinch = qobject_cast<QPinchGesture*>(
                static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture))) {
            if (pinch->state() == Qt::GestureUpdated)
                panBy(pinch->centerPoint() - pinch->lastCenterPoint());
            zoomAbout(mapFromGlobal(pinch->centerPoint()), pinch->scaleFactor());
            return true;
        }
    }
    return QWidget::event(event);
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    view_.resize(size());
    if (fitted_)
        fit(*fitted_);
}

void MapView::wheelEvent(QWheelEvent* event) {
    panBy({event->angleDelta().x() / 2.0, 0});
    zoomAbout(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!panFor(*event).isNull())
        panBy(panFor(*event));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
    else
        QWidget::keyPressEvent(event);
}

} // namespace mohreh::gui
