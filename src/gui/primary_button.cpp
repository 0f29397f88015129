#include "gui/primary_button.h"

#include "gui/look.h"

namespace mohreh::gui {

PrimaryButton::PrimaryButton(QWidget* parent) : QPushButton(parent) {
    setPrimary(true);
    setAttribute(Qt::WA_Hover);
}

void PrimaryButton::setPrimary(bool primary) {
    primary_ = primary;
    QFont weight;
    weight.setBold(primary);
    setFont(weight);
    update();
}

QSize PrimaryButton::sizeHint() const {
    return QPushButton::sizeHint() + QSize(space::wide, 0);
}

void PrimaryButton::paintEvent(QPaintEvent* event) {
    if (!primary_)
        return QPushButton::paintEvent(event);
    QColor fill = palette().color(QPalette::Active, QPalette::Highlight);
    if (isDown())
        fill = fill.darker(120);
    else if (underMouse())
        fill = fill.darker(110);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    painter.setPen(isDark(palette()) ? palette().link().color() : fill);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), space::corner,
                            space::corner);
    painter.setPen(palette().color(QPalette::Active, QPalette::HighlightedText));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace mohreh::gui
