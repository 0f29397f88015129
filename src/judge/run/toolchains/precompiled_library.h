#pragma once

#include "judge/run/paths.h"

#include <QStringList>

#include <map>
#include <mutex>
#include <stop_token>

namespace mohreh::judge {

// Contestants include <bits/stdc++.h>, and parsing it is most of a class's time. This precompiles
// it once it has been needed a few times. The compiler itself decides whether that fits a source,
// so the program is the same either way. Any thread may call it.
class PrecompiledLibrary {
public:
    PrecompiledLibrary(QString compiler, std::stop_token stop);

    // For the compiler to search first. Nothing of a student's is ever there.
    QString folder() const { return folder_.path(); }
    // Before a source that includes it is compiled with these flags. Throws core::Cancelled.
    void prepareFor(const QStringList& flags);

private:
    QString compiler_;
    std::stop_token stop_;
    TemporaryFolder folder_;
    std::mutex mutex_;
    std::map<QStringList, int> uses_;
};

} // namespace mohreh::judge
