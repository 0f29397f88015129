#pragma once

#include <QCoreApplication>

namespace mohreh::engines {

// Something to tell the person, in plain text.
struct Notice {
    enum class Kind {
        Note,
        Refusal,
        Replaced, // an unsaved game has left the board, and can be restored
    };

    Kind kind = Kind::Note;
    QString text = {};
    QString tab = {}; // whose engine has said it
};

// The first of `count` messages, and the number of the others.
inline QString summaryOf(const QStringList& messages, qint64 count) {
    if (count <= 1)
        return messages.value(0);
    return QCoreApplication::translate("engines", "%1 (and %2 more)")
        .arg(messages.first(), QString::number(count - 1));
}

} // namespace mohreh::engines
