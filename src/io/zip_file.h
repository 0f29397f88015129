#pragma once

#include "core/encoding_choice.h"
#include "core/message.h"

#include <QStringList>

#include <functional>
#include <stop_token>

// Each throws Error, and core::Cancelled once it is asked to stop.
namespace mohreh::io {

struct UnpackedFile {
    QString name; // as the zip has it, with slashes
    QString path; // empty if it could not be unpacked
    core::Message whyNot = {};
    QString root = {};       // the folder that holds its whole zip, or its whole tree
    QString linkTarget = {}; // of a link in a zip, which is not unpacked
};

// What is left of the limit that a zip shares with the zips inside it.
struct Room {
    static constexpr qint64 mostBytes = qint64{512} << 20;
    static constexpr qint64 mostFiles = 50'000;

    qint64 bytes = mostBytes;
    qint64 files = mostFiles;
};

// Why a folder of this name is left out; empty if it is not.
using FolderFilter = std::function<core::Message(const QString& name)>;

// Unpacks a zip's files under `folder`, and never outside it. `name` is what messages call the zip.
// One that does not fit in the room is refused before anything is written. Names that are not UTF-8
// are in the stated encoding, or else are guessed to be in the user's OEM code page.
std::vector<UnpackedFile> unpackZip(const QString& path, const QString& name, const QString& folder,
                                    Room& room, const std::stop_token& stop,
                                    const FolderFilter& whyLeftOut = {},
                                    const core::EncodingChoice& encoding = {});
// 0 if it cannot be read.
qint64 unpackedSizeOf(const QString& path);

// Makes a new zip of these files of `folder`.
void writeZip(const QString& path, const QString& folder, const QStringList& names);

} // namespace mohreh::io
