#include "gui/shell/control_art.h"

#include "gui/look.h"

#include <QStyleOption>

namespace mohreh::gui {
namespace {

constexpr double controlCorner = 4;

void drawBox(QPainter& painter, const QRect& box, double radius, const QPen& pen,
             const QBrush& fill) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

bool isPointedAt(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

QColor shadeOf(const QStyleOption& option) {
    return translucent(inkOf(Tone::Plain, option.palette), 0.07);
}

} // namespace

void drawOutline(QPainter& painter, const QStyleOption& option, double radius) {
    if (option.state.testFlag(QStyle::State_Enabled))
        drawBox(painter, option.rect, radius, outlineInk(option.palette), Qt::NoBrush);
}

void drawButtonPanel(QPainter& painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    if (!option.state.testFlag(QStyle::State_Enabled))
        drawBox(painter, option.rect, controlCorner, ruleInk(palette), Qt::NoBrush);
    else if (option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken))
        drawBox(painter, option.rect, controlCorner, palette.link().color(),
                washOf(Tone::Plain, palette));
    else
        drawBox(painter, option.rect, controlCorner, outlineInk(palette), palette.button());
    if (isPointedAt(option))
        drawBox(painter, option.rect, controlCorner, Qt::NoPen, shadeOf(option));
}

void drawToolPanel(QPainter& painter, const QStyleOption& option) {
    if (option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken))
        drawButtonPanel(painter, option);
    else if (isPointedAt(option))
        drawBox(painter, option.rect, controlCorner, Qt::NoPen, shadeOf(option));
}

void drawCard(QPainter& painter, const QStyleOption& option) {
    drawBox(painter, option.rect, space::corner, ruleInk(option.palette),
            option.palette.color(QPalette::Active, QPalette::Base));
}

void drawTab(QPainter& painter, const QStyleOption& option) {
    const QRect& tab = option.rect;
    if (isPointedAt(option))
        drawBox(painter, tab.adjusted(0, 2, 0, -1), controlCorner, Qt::NoPen, shadeOf(option));
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(tab.adjusted(space::tight, tab.height() - 3, -space::tight, 0),
                         option.palette.link());
}

void drawHeading(QPainter& painter, const QStyleOption& option) {
    const QRect& cell = option.rect;
    painter.fillRect(cell, option.palette.base());
    painter.fillRect(cell.adjusted(0, cell.height() - 1, 0, 0), ruleInk(option.palette));
    painter.fillRect(cell.adjusted(cell.width() - 1, space::usual, 0, -space::usual),
                     ruleInk(option.palette));
}

} // namespace mohreh::gui
