#pragma once

namespace mohreh::gui {

// From then on, a screen reader sees each square of a BoardView as a button with its description.
void exposeBoardsToScreenReaders();

} // namespace mohreh::gui
