#pragma once

#include <QSettings>
#include <QTabWidget>

// A struct of settings has `forEach`, which calls a function with each field and its key. The keys
// are in users' files, so they must not change.
namespace mohreh::gui {

// What is not stored stays as it is in `settings`.
template <class Settings>
Settings readSettings(const QSettings& stored, Settings settings) {
    settings.forEach([&]<class Field>(const QString& key, Field& field) {
        if (stored.contains(key))
            field = stored.value(key).value<Field>();
    });
    return settings;
}

// The file is written only if a value has changed.
template <class Settings>
void writeSettings(QSettings& stored, Settings settings) {
    settings.forEach([&]<class Field>(const QString& key, const Field& field) {
        if (!stored.contains(key) || stored.value(key).value<Field>() != field)
            stored.setValue(key, field);
    });
}

// A tab is stored by its name, so that their order may change.
inline QString currentTabOf(const QTabWidget* tabs) {
    return tabs->currentWidget()->objectName();
}

inline void setCurrentTab(QTabWidget* tabs, const QString& name) {
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->widget(index)->objectName() == name)
            tabs->setCurrentIndex(index);
    }
}

} // namespace mohreh::gui
