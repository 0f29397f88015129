#pragma once

#include <QJsonObject>

namespace mohreh::gui {

// What the View menu chooses.
struct Preferences {
    QString language = "system"; // or "en", "fa"
    QString theme = "system";    // or "light", "dark"
    bool animations = true;

    static Preferences from(const QJsonObject& stored) {
        const Preferences usual;
        return {stored["language"].toString(usual.language), stored["theme"].toString(usual.theme),
                stored["animations"].toBool(usual.animations)};
    }

    QJsonObject stored() const {
        return {{"language", language}, {"theme", theme}, {"animations", animations}};
    }
};

} // namespace mohreh::gui
