#include "io/cache.h"

#include <QDateTime>
#include <QDir>

namespace mohreh::io {

Cache::Cache(QString path, QString setAside, const char* schema)
    : path_(std::move(path)), setAside_(std::move(setAside)), schema_(schema) {}

void Cache::require(bool isSound) {
    if (!isSound)
        throw Database::Error("a row is damaged", true);
}

void Cache::use(const Work& work) {
    const std::scoped_lock lock(mutex_);
    for (int attempt = 1;; ++attempt) {
        try {
            return runOnce(work);
        } catch (const Database::Error& error) {
            database_.reset();
            if (attempt == 3)
                throw;
            if (attempt == 1 && error.isDamage && moveAside())
                hasSetAside_ = true;
            else
                path_.clear();
            ++generation_;
        }
    }
}

void Cache::open() {
    database_.emplace(path_);
    // With these, a commit need not wait for the disk, and a power cut damages nothing.
    database_->execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    database_->execute(schema_);
}

void Cache::runOnce(const Work& work) {
    if (!database_)
        open();
    database_->execute("BEGIN IMMEDIATE");
    try {
        work(*database_);
    } catch (const Database::Error&) {
        throw; // the connection is closed, which takes the changes back
    } catch (...) {
        database_->execute("ROLLBACK");
        throw;
    }
    database_->execute("COMMIT");
}

bool Cache::moveAside() const {
    const QString time = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmsszzz");
    const QString to = setAside_ + '/' + time + '-' + QFileInfo(path_).fileName();
    if (path_.isEmpty() || !QDir().mkpath(setAside_) || !QFile::rename(path_, to))
        return false;
    for (const char* journal : {"-wal", "-shm"})
        QFile::remove(path_ + journal);
    return true;
}

} // namespace mohreh::io
