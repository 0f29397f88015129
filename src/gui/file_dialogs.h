#pragma once

#include <QFileDialog>

namespace mohreh::gui {

// Empty if it is cancelled. Each filter ends like "(*.sgf)", and choosing one sets the name's
// suffix.
QString askForSavePath(QWidget* parent, const QString& title, const QString& suggested,
                       const QStringList& filters);

} // namespace mohreh::gui
