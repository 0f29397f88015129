#pragma once

#include <QSettings>

// What earlier releases stored, in today's form.
namespace mohreh::gui {

// Fills empty settings from a folder in which they were kept, and leaves the folder. Throws
// core::InputError.
void takeSettingsFromFolder(const QString& folder, QSettings& settings);

void migrateLayout(QSettings& layout);

} // namespace mohreh::gui
