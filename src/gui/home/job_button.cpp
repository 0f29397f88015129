#include "gui/home/job_button.h"

#include "gui/look.h"

#include <QStyleOption>

namespace mohreh::gui {

JobButton::JobButton(const QIcon& icon, const QString& text) {
    setIcon(icon);
    setText(text);
    setIconSize({18, 18});
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize JobButton::sizeHint() const {
    return {fontMetrics().horizontalAdvance(text()) + iconSize().width() + 3 * space::usual,
            std::max(fontMetrics().height(), iconSize().height()) + space::margin};
}

void JobButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QStyleOption option;
    option.initFrom(this);
    option.state |= QStyle::State_AutoRaise;
    option.state.setFlag(QStyle::State_Sunken, isDown());
    style()->drawPrimitive(QStyle::PE_PanelButtonTool, &option, &painter, this);
    const QRect symbol(space::tight, 0, iconSize().width(), height());
    const QRect words = rect().adjusted(symbol.right() + space::margin, 0, 0, 0);
    icon().paint(&painter, QStyle::visualRect(layoutDirection(), rect(), symbol));
    painter.setPen(palette().link().color());
    painter.drawText(
        QStyle::visualRect(layoutDirection(), rect(), words), Qt::AlignLeft | Qt::AlignVCenter,
        fontMetrics().elidedText(text().replace("&&", "&"), Qt::ElideMiddle, words.width()));
}

} // namespace mohreh::gui
