#include "gui/banner.h"

#include "gui/icons.h"

#include <QStyle>

namespace mohreh::gui {

Banner::Banner(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1); // a long name must not widen the window
}

void Banner::say(Tone tone, const QString& text, const QString& iconName) {
    tone_ = tone;
    icon_ = iconName.isEmpty() ? toneIcon(tone) : icon(iconName, tone);
    const int besideIcon = iconSide() + 2 * space::margin;
    if (isRightToLeft())
        setContentsMargins(space::margin, space::margin, besideIcon, space::margin);
    else
        setContentsMargins(besideIcon, space::margin, space::margin, space::margin);
    setText(text);
    update();
}

void Banner::paintEvent(QPaintEvent* event) {
    if (!text().isEmpty()) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(washOf(tone_, palette()));
        painter.drawRoundedRect(rect(), space::corner, space::corner);
        const QRect place(space::margin, (height() - iconSide()) / 2, iconSide(), iconSide());
        icon_.paint(&painter, QStyle::visualRect(layoutDirection(), rect(), place));
    }
    QLabel::paintEvent(event);
}

} // namespace mohreh::gui
