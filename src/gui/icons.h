#pragma once

#include "gui/look.h"

#include <QIcon>

#include <functional>

namespace mohreh::gui {

// One of our SVG icons, in that tone's ink.
QIcon icon(const QString& name, Tone tone = Tone::Plain);

// A tick, a cross or the like.
QIcon toneIcon(Tone tone);

// An icon that is drawn afresh for each size, by the code that draws the thing on its board.
QIcon drawnIcon(std::function<void(QPainter&, const QRectF&)> draw);

} // namespace mohreh::gui
