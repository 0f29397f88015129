#pragma once

#include "othello/position.h"

#include <QIcon>
#include <QPainter>

namespace mohreh::gui {

// Fills `box`, which is narrower than it is high while the disc turns over.
void drawDisc(QPainter& painter, const QRectF& box, othello::Side side);
QIcon discIcon(othello::Side side);

} // namespace mohreh::gui
