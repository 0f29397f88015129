#pragma once

#include <QString>

namespace mohreh::gui {

// "light" or "dark"; any other gives the one that is like the system's.
void useTheme(const QString& theme);

} // namespace mohreh::gui
