#pragma once

#include <QStringList>

#include <memory>

namespace mohreh::judge {

// What the system knows one program by, where it needs that: an AppContainer on Windows.
class Identity;
std::shared_ptr<Identity> newIdentity();

// A confined process gets a clean environment, no network and no way to signal others. It can
// write only in the folder in which it runs. `Sandbox` finds out how much of that holds here.
struct Confinement {
    static constexpr int mostProcesses = 128; // at one time; on Linux, threads count too

    QStringList tools = {}; // the system's files and folders that it may read
    QStringList own = {};   // and its own
    qint64 mostBytesWritten = qint64{64} << 20;
    // False where no tool starts without the whole disk in sight. The rest still applies.
    bool hidesFiles = true;
    std::shared_ptr<Identity> identity = newIdentity();
};

// The bytes under a folder, with a block for each entry. Past `most`, it gives any larger number.
qint64 bytesUnder(const QString& folder, qint64 most);

// The folders of libraries and tools that any program of this system may need.
QStringList systemFolders();

// The same files as `paths` hold, but for those under `hidden`.
QStringList without(const QStringList& paths, const QStringList& hidden);

} // namespace mohreh::judge
