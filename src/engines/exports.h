#pragma once

#include "engines/files.h"
#include "engines/notice.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace mohreh::engines {

// Writes a file, and gives what to tell the person: that it is saved, or why it is not.
inline Notice exportFile(const QString& path, const std::string& bytes) {
    const QString name = QFileInfo(path).fileName();
    try {
        writeFile(path, bytes);
    } catch (const core::InputError& error) {
        return refusalOf(error, name);
    }
    return {Notice::Kind::Note, QCoreApplication::translate("engines", "Saved as %1.").arg(name)};
}

} // namespace mohreh::engines
