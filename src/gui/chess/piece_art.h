#pragma once

#include "chess/piece.h"

#include <QIcon>
#include <QPainter>

namespace mohreh::gui {

void drawPiece(QPainter& painter, const QRectF& square, chess::Sort sort, chess::Color color);
QIcon pieceIcon(chess::Sort sort, chess::Color color);

// "(-10, 3)"
QString nameOf(chess::Position position);

} // namespace mohreh::gui
