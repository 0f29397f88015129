#pragma once

#include "core/input_error.h"
#include "core/phrase.h"

#include <QJsonArray>
#include <QJsonObject>

// Values from a stored state. One that is missing or out of its range throws core::InputError.
namespace mohreh::engines {

inline void requireSound(bool sound) {
    if (!sound)
        throw core::InputError(0, core::tr("the file is damaged"));
}

template <class Number>
Number numberIn(const QJsonValue& value, Number least, Number most) {
    const qint64 number = value.toInteger(std::numeric_limits<qint64>::min());
    requireSound(number >= static_cast<qint64>(least) && number <= static_cast<qint64>(most));
    return static_cast<Number>(number);
}

inline std::string textIn(const QJsonValue& value) {
    requireSound(value.isString());
    return value.toString().toStdString();
}

// Enumerations are stored by name, so that their order may change.
template <class Enumeration, class Names>
Enumeration choiceIn(const QJsonValue& value, const Names& names) {
    const auto found = std::ranges::find(names, textIn(value));
    requireSound(found != names.end());
    return static_cast<Enumeration>(found - names.begin());
}

} // namespace mohreh::engines
