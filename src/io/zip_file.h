#pragma once

#include "core/message.h"

#include <QStringList>

#include <stop_token>

// Each throws Error, and core::Cancelled once it is asked to stop.
namespace mohreh::io {

struct UnpackedFile {
    QString name; // as the zip has it, with slashes
    QString path; // empty if it could not be unpacked
    core::Message whyNot = {};
};

// Unpacks a zip's files under `folder`, and never outside it. `name` is what messages call the zip.
// It takes their bytes from `room`, and refuses a zip for which that is not enough.
std::vector<UnpackedFile> unpackZip(const QString& path, const QString& name, const QString& folder,
                                    qint64& room, const std::stop_token& stop);

// Makes a new zip of these files of `folder`.
void writeZip(const QString& path, const QString& folder, const QStringList& names);

} // namespace mohreh::io
