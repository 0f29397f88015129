#pragma once

#include "core/input_error.h"
#include "core/phrase.h"
#include "io/json.h"

// Values from a stored state. One that is missing or out of its range throws core::InputError.
namespace mohreh::engines {

using io::Json;
using io::JsonValue;

inline void requireSound(bool sound) {
    if (!sound)
        throw core::InputError(0, core::tr("the file is damaged"));
}

template <class Number>
Number numberIn(JsonValue value, Number least, Number most) {
    const qint64 number = value.integer(std::numeric_limits<qint64>::min());
    requireSound(number >= static_cast<qint64>(least) && number <= static_cast<qint64>(most));
    return static_cast<Number>(number);
}

inline std::string textIn(JsonValue value) {
    requireSound(value->is_string());
    return value->get<std::string>();
}

// Enumerations are stored by name, so that their order may change.
template <class Enumeration, class Names>
Enumeration choiceIn(JsonValue value, const Names& names) {
    const auto found = std::ranges::find(names, textIn(value));
    requireSound(found != names.end());
    return static_cast<Enumeration>(found - names.begin());
}

} // namespace mohreh::engines
