#include "engines/workspace/file_store.h"

#include "engines/workspace/workspace.h"
#include "io/files.h"

#include <QCryptographicHash>
#include <QLockFile>
#include <QThread>

namespace mohreh::engines {
namespace {

constexpr int millisecondsBeforeRetry = 3000;
constexpr double secondsBeforeClearingLock = 0.2;
constexpr double mostSecondsForLock = 10;

// Not beside the file, whose folder is the user's.
QString lockFor(const QString& path, const QString& locks) {
    const QFileInfo file(path);
    QString name = file.canonicalFilePath();
    if (name.isEmpty())
        name = QDir(file.absolutePath()).canonicalPath() + '/' + file.fileName();
    return locks + '/' + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex();
}

// It goes on without a lock that cannot be made, since Save must work when our own folder is full.
void take(QLockFile& lock, const core::Progress& progress) {
    lock.setStaleLockTime(staleLockMilliseconds);
    const core::Stopwatch waited;
    while (!lock.tryLock() && lock.error() == QLockFile::LockFailedError) {
        if (waited.seconds() > mostSecondsForLock)
            throw core::InputError(0, core::tr("another Mohreh is still writing it"));
        // Qt needs a second file to clear a crash's lock, which a full disk refuses. This call
        // needs none, and leaves a lock whose holder lives.
        if (waited.seconds() > secondsBeforeClearingLock)
            lock.removeStaleLockFile();
        progress(-1);
        QThread::msleep(5);
    }
}

FileWrite::Done perform(const FileWrite& write, const QString& locks,
                        const core::Progress& progress) {
    // If either fails, so does the write, which knows the cause.
    if (write.kind == FileWrite::Kind::Automatic)
        QFileInfo(write.path).dir().mkpath(".");
    QDir().mkpath(locks);
    QLockFile lock(lockFor(write.path, locks));
    take(lock, progress);
    return write.work({io::FileVersion::of(write.path), progress});
}

} // namespace

io::FileVersion LockedFile::replace(const std::string& bytes) const {
    io::writeFile(version.path, bytes, [this] {
        progress(1);
        if (version.isOutOfDate()) // another program knows nothing of our lock
            refuseAsChanged();
    });
    return io::FileVersion::of(version.path);
}

io::FileVersion LockedFile::append(const QString& lines) const {
    io::appendLines(version.path, lines);
    return io::FileVersion::of(version.path);
}

void LockedFile::refuseAsChanged() const {
    throw std::runtime_error(
        FileStore::tr("%1 has been changed elsewhere, and is left as it is. Use Save as.")
            .arg(io::fileNameOf(version.path))
            .toStdString());
}

FileStore::FileStore(QString locks, Messages& messages, QObject* parent)
    : QObject(parent), locks_(std::move(locks)), messages_(messages),
      writing_(
          new Job(this, [](const QString& /*which finish() reports*/) {}, core::tr("Saving…"))) {
    retrying_.setSingleShot(true);
    connect(&retrying_, &QTimer::timeout, this, &FileStore::retry);
}

void FileStore::write(FileWrite write) {
    write.path = QFileInfo(write.path).absoluteFilePath();
    Entry added{std::move(write)};
    for (Entry& entry : queue_) {
        // They go first, to keep the order. A new failure is told, even if the last was dismissed.
        if (entry.write.path == added.write.path)
            entry = {entry.write};
    }
    if (const void* subject = added.write.supersedes)
        std::erase_if(queue_,
                      [subject](const Entry& old) { return old.write.supersedes == subject; });
    queue_.push_back(std::move(added));
    startNext();
}

bool FileStore::hasTurnToCome(const QString& path) const {
    return (running_ && running_->write.path == path) ||
           std::ranges::any_of(queue_, [&](const Entry& entry) {
               return entry.write.path == path && !entry.isRefused;
           });
}

bool FileStore::hasLaterVersion(const FileWrite& write) const {
    return write.supersedes != nullptr && std::ranges::any_of(queue_, [&](const Entry& entry) {
               return entry.write.supersedes == write.supersedes;
           });
}

bool FileStore::isQueued(const QString& path) const {
    return hasTurnToCome(path) || unwritten().contains(path);
}

QStringList FileStore::unwritten() const {
    QStringList paths;
    for (const Entry& entry : queue_) {
        if (entry.isRefused && !paths.contains(entry.write.path))
            paths << entry.write.path;
    }
    return paths;
}

void FileStore::afterWrites(const QString& path, std::function<void()> then) {
    if (hasTurnToCome(path))
        waiters_.push_back({path, std::move(then)});
    else
        then();
}

void FileStore::retry() {
    for (Entry& entry : queue_)
        entry.isRefused = false;
    startNext();
}

void FileStore::startNext() {
    const auto next = std::ranges::find(queue_, false, &Entry::isRefused);
    if (running_ || next == queue_.end())
        return;
    running_ = std::move(*next);
    queue_.erase(next);
    const auto diskRefused = std::make_shared<bool>(false);
    const auto work = [write = running_->write, locks = locks_,
                       diskRefused](const Job::Context& context) {
        try {
            if (const FileWrite::Done done = perform(write, locks, context.progressOrCancel()))
                context.deliver(done);
        } catch (const core::InputError& error) {
            *diskRefused = true;
            throw std::runtime_error(error.describe(io::fileNameOf(write.path).toStdString()));
        } catch (const core::Cancelled&) {
            throw std::runtime_error(
                FileStore::tr("%1 was not saved.").arg(io::fileNameOf(write.path)).toStdString());
        }
    };
    writing_->start(work,
                    [this, diskRefused](const JobStatus& status) { finish(status, *diskRefused); });
}

void FileStore::finish(const JobStatus& status, bool diskRefused) {
    Entry entry = std::move(*running_);
    running_.reset();
    const QString path = entry.write.path;
    const auto isAutomatic = [](const Entry& other) {
        return other.write.kind == FileWrite::Kind::Automatic;
    };
    if (status.phase != JobStatus::Phase::Failed) {
        messages_.setNotSaved(path, {});
        emit written(path);
    } else if (diskRefused && isAutomatic(entry)) {
        if (entry.failure != status.error)
            messages_.setNotSaved(path, tr("%1. It will be tried again.").arg(status.error));
        if (!hasLaterVersion(entry.write))
            queue_.push_front(std::move(entry));
        for (Entry& later : queue_) {
            if (later.write.path == path && isAutomatic(later))
                later = {later.write, true, status.error};
        }
        retrying_.start(millisecondsBeforeRetry);
    } else {
        failuresOfAsked_ += isAutomatic(entry) ? 0 : 1;
        messages_.setNotSaved(path, status.error);
    }
    startNext();
    callWaiters();
}

void FileStore::callWaiters() {
    for (Waiter& waiter : std::exchange(waiters_, {}))
        afterWrites(waiter.path, std::move(waiter.then));
}

bool FileStore::flush() {
    const int before = failuresOfAsked_;
    writing_->wait();
    retry();
    writing_->wait();
    return failuresOfAsked_ == before;
}

} // namespace mohreh::engines
