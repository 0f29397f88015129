#pragma once

#include "io/database.h"

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>

namespace mohreh::io {

// A database of what can be worked out again, which any thread and any running copy may use. A
// damaged file is set aside for an empty one. If the disk refuses it, it goes on in memory.
class Cache {
public:
    using Work = std::function<void(Database&)>;

    // `schema` makes whatever is missing. A damaged file goes into the folder `setAside`.
    Cache(QString path, QString setAside, const char* schema);

    // Runs `work` as one transaction. If the database fails, it runs again, on an empty one.
    void use(const Work& work);

    // It rises each time that an empty database takes the place of the one in use.
    int generation() const { return generation_; }
    bool hasSetAside() const { return hasSetAside_; }

    // For work that finds a row which we cannot have written.
    static void require(bool isSound);

private:
    void open();
    void runOnce(const Work& work);
    bool moveAside() const;

    std::mutex mutex_;
    QString path_; // empty once it is in memory
    const QString setAside_;
    const char* const schema_;
    std::optional<Database> database_;
    std::atomic<int> generation_ = 0;
    std::atomic<bool> hasSetAside_ = false;
};

} // namespace mohreh::io
