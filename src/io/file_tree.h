#pragma once

#include "io/zip_file.h"

#include <QTemporaryDir>

#include <map>

namespace mohreh::io {

bool isZipName(const QString& path);

// Every file under a folder or in a zip, and in the zips among them, in the order of their names.
// What cannot be read, and a folder that is empty, hidden or left out, is there too, with the
// reason. The paths are valid while it lives. It throws Error, and core::Cancelled once it is asked
// to stop.
class FileTree {
public:
    FileTree(const QString& path, std::stop_token stop, FolderFilter whyLeftOut = {},
             core::EncodingChoice encoding = {});

    const std::vector<UnpackedFile>& files() const { return files_; }
    const core::EncodingChoice& encoding() const { return encoding_; }

private:
    struct InnerZip {
        UnpackedFile file;
        int depth;
    };
    using InnerZips = std::multimap<qint64, InnerZip>; // by the size that each unpacks to

    core::Message whyLeftOut(const QString& folderName) const;
    void addFolder(const QString& path, const QString& prefix, int depth);
    void addFile(const UnpackedFile& file);
    void addOutermostZip(const QString& path, const QString& prefix);
    void addZip(const QString& path, const QString& prefix, int depth, Room& room,
                InnerZips& inner);

    QString root_;
    std::stop_token stop_;
    FolderFilter filter_;
    core::EncodingChoice encoding_;
    QTemporaryDir unpacked_;
    int zips_ = 0;
    qint64 filesInFolders_ = 0;
    std::vector<UnpackedFile> files_;
};

} // namespace mohreh::io
