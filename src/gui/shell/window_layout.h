#pragma once

#include <QJsonObject>

class QWidget;

// The main window's size, its splitters and tabs, and what is typed and chosen in its panels.
namespace mohreh::gui {

QJsonObject layoutOf(const QWidget& window);
// What is missing stays as it is.
void restoreLayout(QWidget& window, const QJsonObject& layout);

} // namespace mohreh::gui
