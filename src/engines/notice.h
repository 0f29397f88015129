#pragma once

#include <QString>

namespace mohreh::engines {

// Something to tell the person, in plain text.
struct Notice {
    enum class Kind { Note, Refusal, Replaced };

    Kind kind = Kind::Note; // Replaced: an unsaved game left the board, and can be restored
    QString text;
};

} // namespace mohreh::engines
