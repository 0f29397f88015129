#pragma once

#include "judge/run/confinement.h"

#include <QSet>

#include <windows.h>

#include <mutex>

namespace mohreh::judge {

// An AppContainer of one program's own, with no right to the network. It is made when it is first
// needed, and deleted with this.
class Identity {
public:
    Identity();
    ~Identity();
    Identity(const Identity&) = delete;
    Identity& operator=(const Identity&) = delete;

    // Lets it read what the confinement names, and write in the folder. Gives what to start a
    // process with, or null if this system has no containers. Any thread may call it.
    SECURITY_CAPABILITIES* admitTo(const Confinement& confinement, const QString& folder);

private:
    std::wstring name_;
    SID_AND_ATTRIBUTES toolReader_;
    SECURITY_CAPABILITIES container_{};
    QSet<QString> readable_;
    std::mutex mutex_;
};

} // namespace mohreh::judge
