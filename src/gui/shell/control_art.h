#pragma once

class QPainter;
class QStyleOption;

// The flat shapes that the style puts in the place of Fusion's.
namespace mohreh::gui {

// Over Fusion's own, which is darker than the window even where that is nearly black.
void drawOutline(QPainter& painter, const QStyleOption& option, double radius);
void drawButtonPanel(QPainter& painter, const QStyleOption& option);
// Of a tool that has no panel until it is pointed at or chosen.
void drawToolPanel(QPainter& painter, const QStyleOption& option);
void drawCard(QPainter& painter, const QStyleOption& option);
void drawTab(QPainter& painter, const QStyleOption& option);
void drawHeading(QPainter& painter, const QStyleOption& option);

} // namespace mohreh::gui
