#pragma once

#include "core/input_error.h"

#include <QString>

namespace mohreh::engines {

// Something to tell the person, in plain text.
struct Notice {
    enum class Kind { Note, Refusal, Replaced };

    Kind kind = Kind::Note; // Replaced: an unsaved game left the board, and can be restored
    QString text;
};

inline Notice refusalOf(const core::InputError& error, const QString& source) {
    return {Notice::Kind::Refusal, QString::fromStdString(error.describe(source.toStdString()))};
}

} // namespace mohreh::engines
