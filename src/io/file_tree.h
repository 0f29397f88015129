#pragma once

#include "io/zip_file.h"

#include <QTemporaryDir>

namespace mohreh::io {

bool isZipName(const QString& path);

// Every file under a folder or in a zip, and in the zips among them, in the order of their names.
// What cannot be read, and a folder that is empty or hidden, is there too, with the reason. The
// paths are valid while it lives. It throws Error, and core::Cancelled once it is asked to stop.
class FileTree {
public:
    FileTree(const QString& path, std::stop_token stop);

    const std::vector<UnpackedFile>& files() const { return files_; }

private:
    void addFolder(const QString& path, const QString& prefix, int depth);
    void addZip(const QString& path, const QString& prefix, int depth);
    void addFile(const UnpackedFile& file, int depth);

    QString root_;
    std::stop_token stop_;
    QTemporaryDir unpacked_;
    int zips_ = 0;
    qint64 room_ = qint64{512} << 20;
    std::vector<UnpackedFile> files_;
};

} // namespace mohreh::io
