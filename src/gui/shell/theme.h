#pragma once

#include <QString>

namespace mohreh::gui {

// "light" or "dark"; any other gives the system's colours.
void useTheme(const QString& theme);

} // namespace mohreh::gui
