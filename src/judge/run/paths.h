#pragma once

#include <QOperatingSystemVersion>
#include <QTemporaryDir>

namespace mohreh::judge {

inline constexpr bool onWindows =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

// Whether a path is the folder, or is inside it. Both are clean and absolute.
bool liesUnder(const QString& path, const QString& folder);

// Whatever a program has left there, such as names that are not UTF-8.
void removeFolder(const QString& path);

// A new private folder, which goes with all that is in it. Its methods throw Error.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder() { removeFolder(folder_.path()); }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    QString path(const QString& name = {}) const;
    // Gives the file's path.
    QString write(const QString& name, QByteArrayView bytes) const;

private:
    QTemporaryDir folder_;
};

} // namespace mohreh::judge
