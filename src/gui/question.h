#pragma once

#include <QString>

class QWidget;

namespace mohreh::gui {

// Asks before something that cannot be taken back. True if the person presses the button `deed`;
// Enter and Esc cancel.
bool confirm(QWidget* parent, const QString& title, const QString& question, const QString& deed);

} // namespace mohreh::gui
