#include "gui/shell/style.h"

#include "gui/icons.h"
#include "gui/look.h"
#include "gui/shell/control_art.h"

#include <QAbstractScrollArea>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyleOption>

namespace mohreh::gui {

namespace {

bool isFramed(const QStyleOption& option) {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(&option);
    return frame != nullptr && frame->frameShape == QFrame::StyledPanel;
}

// A list's contents are square, and cover all but its edge.
void drawFrame(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    if (qobject_cast<const QAbstractScrollArea*>(widget) == nullptr)
        return drawCard(painter, option);
    const bool takesText =
        widget->testAttribute(Qt::WA_InputMethodEnabled) && widget->inherits("QPlainTextEdit");
    painter.setPen(takesText ? outlineInk(option.palette) : ruleInk(option.palette));
    painter.drawRect(option.rect.adjusted(0, 0, -1, -1));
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

// The window's own, in our drawing. It also spares the start a search of the desktop's icon theme.
QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option,
                          const QWidget* widget) const {
    if (which == SP_LineEditClearButton)
        return icon("remove");
    if (which == SP_ToolBarHorizontalExtensionButton)
        return icon("more");
    return QProxyStyle::standardIcon(which, option, widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    switch (metric) {
    case PM_FocusFrameHMargin:
    case PM_FocusFrameVMargin:
        return 2;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget != nullptr && widget->inherits("QDialog") ? space::wide : space::margin;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_SplitterWidth:
        return space::usual;
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    return type == CT_PushButton ? size + QSize(space::usual, space::usual) : size;
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const QRect& box = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButtonPanel(*painter, *option);
    case PE_PanelButtonTool:
        if (option->state.testFlag(State_AutoRaise))
            return drawToolPanel(*painter, *option);
        return drawButtonPanel(*painter, *option);
    case PE_FrameTabWidget:
        return painter->fillRect(box.adjusted(0, 1, 0, 2 - box.height()), ruleInk(option->palette));
    case PE_FrameTabBarBase:
        return painter->fillRect(box.adjusted(0, box.height() - 1, 0, 0), ruleInk(option->palette));
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    if (element == PE_IndicatorRadioButton)
        drawOutline(*painter, *option, box.height() / 2.0);
    else if (element == PE_IndicatorCheckBox)
        drawOutline(*painter, *option, 0);
    else if (element == PE_FrameLineEdit && !option->state.testFlag(State_HasFocus))
        drawOutline(*painter, *option, 2);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_SpinBox && !option->state.testFlag(State_HasFocus))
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
    if (element == CE_TabBarTabShape)
        return drawTab(*painter, *option);
    if (element == CE_HeaderSection || element == CE_HeaderEmptyArea)
        return drawHeading(*painter, *option);
    if (element == CE_ShapedFrame && isFramed(*option))
        return drawFrame(*painter, *option, widget);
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
