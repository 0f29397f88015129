#include "gui/shell/style.h"

#include "gui/look.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyleOption>

namespace mohreh::gui {
namespace {

// Over Fusion's own, which is darker than the window even where that is nearly black.
void drawOutline(QPainter& painter, const QStyleOption& option, double radius) {
    if (!option.state.testFlag(QStyle::State_Enabled))
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outlineInk(option.palette));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

} // namespace

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // Qt would show "/home/ada" as "home/ada/", and scramble sizes and dates.
    const QStringList withPaths{"lookInCombo", "treeView", "listView", "fileNameEdit",
                                "fileTypeCombo"};
    if (widget->window()->inherits("QFileDialog") && withPaths.contains(widget->objectName()))
        widget->setLayoutDirection(Qt::LeftToRight);
    // The default is the font's widest glyph, and a Persian font has whole phrases as glyphs.
    if (auto* header = qobject_cast<QHeaderView*>(widget))
        header->setMinimumSectionSize(std::min(header->minimumSectionSize(), 16));
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const {
    switch (hint) {
    case SH_FocusFrame_AboveWidget: // where no parent can clip it
        return 1;
    case SH_FocusFrame_Mask:
    case SH_DialogButtonBox_ButtonsHaveIcons:
        return 0;
    case SH_UnderlineShortcut: // an underline parts a Persian letter from its word
        return QGuiApplication::isRightToLeft() ? 0 : 1;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    if (metric == PM_FocusFrameHMargin || metric == PM_FocusFrameVMargin)
        return 2;
    return QProxyStyle::pixelMetric(metric, option, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_IndicatorRadioButton)
        drawOutline(*painter, *option, option->rect.height() / 2.0);
    else if (element == PE_IndicatorCheckBox)
        drawOutline(*painter, *option, 0);
    else if (element == PE_FrameLineEdit && !option->state.testFlag(State_HasFocus))
        drawOutline(*painter, *option, 2);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if ((control == CC_SpinBox || control == CC_ComboBox) &&
        !option->state.testFlag(State_HasFocus))
        drawOutline(*painter, *option, 2);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    if (element == CE_FocusFrame) {
        painter->setClipping(false);
        painter->setRenderHint(QPainter::Antialiasing);
        const QColor highlight = option->palette.color(QPalette::Active, QPalette::Highlight);
        painter->setPen(QPen(mixed(highlight, option->palette.windowText().color(), 0.25), 2));
        return painter->drawRoundedRect(widget->rect().adjusted(1, 1, -1, -1), 3, 3);
    }
    if (element == CE_ComboBoxLabel)
        painter->setLayoutDirection(option->direction);
    // Qt 6.4 mirrors such a label twice, which leaves it at the button's far edge.
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const QScopedValueRollback mended(
        leftOfIcon_, element == CE_PushButtonLabel && button != nullptr && !button->icon.isNull() &&
                         button->direction == Qt::RightToLeft);
    QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawItemText(QPainter* painter, const QRect& rect, int flags, const QPalette& palette,
                         bool enabled, const QString& text, QPalette::ColorRole role) const {
    if (leftOfIcon_)
        flags = (flags & ~Qt::AlignHorizontal_Mask) | Qt::AlignRight | Qt::AlignAbsolute;
    QProxyStyle::drawItemText(painter, rect, flags, palette, enabled, text, role);
}

} // namespace mohreh::gui
