#pragma once

#include <QImage>

namespace mohreh::gui {

// A small wall before and after one move, with its bricks numbered, for paper. Any thread may call
// it.
QImage moveFigure();

} // namespace mohreh::gui
