#pragma once

#include "io/database.h"

#include <functional>
#include <mutex>
#include <optional>

namespace mohreh::io {

// A database of what cannot be worked out again, with a backup beside it. Any thread and any
// running copy may use it. A commit is on the disk when it returns. A file that is damaged or gone
// gives way to its backup, and nothing is deleted. Each call throws io::Error, which names the
// file.
class GuardedDatabase {
public:
    struct Schema {
        int version;
        const char* script;
    };

    // A damaged file goes into the folder `setAside`.
    GuardedDatabase(QString path, QString setAside, Schema schema);

    // False until the first use, which makes it.
    bool exists() const;
    // Runs `work` as one transaction.
    void use(const std::function<void(Database&)>& work);
    // The old backup stays whole until the new one is.
    void backUp();
    // What has become of a damaged file since this was last asked. Empty if nothing has.
    QString takeRecovery();

private:
    bool openIfSound();
    void open();
    void recover(bool hasBackup);

    std::mutex mutex_;
    const QString path_;
    const QString backup_;
    const QString setAside_;
    const Schema schema_;
    std::optional<Database> database_;
    QString recovery_;
};

} // namespace mohreh::io
