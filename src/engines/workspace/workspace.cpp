#include "engines/workspace/workspace.h"

#include "engines/files.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QRegularExpression>

namespace mohreh::engines {
namespace {

constexpr int writeDelay = 400; // milliseconds
constexpr int shelfSize = 20;

QString folderName(int copy) {
    return QStringLiteral("workspace-%1").arg(copy);
}

// A lock that is damaged, or from another host name, is stale by its age alone. The system's own
// lock on the file still guards one whose holder lives.
constexpr int staleLockAge = 50; // milliseconds

// The cause, or nothing if it worked.
QString failureOf(const std::function<void()>& write) {
    try {
        write();
    } catch (const core::InputError& error) {
        return QString::fromUtf8(error.what());
    } catch (const std::bad_alloc&) {
        return Workspace::tr("there is not enough memory");
    }
    return {};
}

bool holdsUnsavedGame(const QDir& workspace) {
    return std::ranges::any_of(
        workspace.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot), [](const QFileInfo& part) {
            bool unsaved = false;
            failureOf([&] {
                unsaved =
                    PartFolder(part.filePath()).read().value_or(QJsonObject())["unsaved"].toBool();
            });
            return unsaved;
        });
}

} // namespace

Workspace::Workspace(const QString& home, QObject* parent) : QObject(parent), home_(home) {
    timer_.setSingleShot(true);
    timer_.setInterval(writeDelay);
    connect(&timer_, &QTimer::timeout, this, &Workspace::writeDue);
    writers_.setMaxThreadCount(16); // so that a long write delays no other part
}

Workspace::~Workspace() {
    writers_.waitForDone();
}

void Workspace::claimFolder() {
    do {
        lock_.emplace(home_.filePath(folderName(++copy_) + ".lock"));
        lock_->setStaleLockTime(staleLockAge);
    } while (!holdsLock() && lock_->error() == QLockFile::LockFailedError && home_.exists() &&
             QFileInfo(home_.path()).isWritable());
    mentionOtherCopies();
}

void Workspace::mentionOtherCopies() {
    if (copy_ > 1)
        return warn(tr("Mohreh is running already, so this window has a workspace of its own. It "
                       "comes back when as many windows are open."));
    for (int other = 2; home_.exists(folderName(other)); ++other) {
        QLockFile probe(home_.filePath(folderName(other) + ".lock"));
        probe.setStaleLockTime(staleLockAge);
        if (holdsUnsavedGame(home_.filePath(folderName(other))) && probe.tryLock())
            return warn(tr("Another window was closed with unsaved games. Start Mohreh again, "
                           "beside this window, to see them."));
    }
}

bool Workspace::holdsLock() {
    home_.mkpath(".");
    return lock_ && (lock_->isLocked() || lock_->tryLock());
}

void Workspace::keep(const QString& name, WorkspacePart* part, Scope scope) {
    if (scope == Scope::Own && !lock_)
        claimFolder();
    const QString path = scope == Scope::Own ? folderName(copy_) + '/' + name : name;
    Kept& kept = kept_.emplace_back(Kept{part, PartFolder(home_.filePath(path))});
    connect(part, &WorkspacePart::resumeFailed, this,
            [this, &kept](const QString& cause) { setAside(kept, cause); });
    connect(part, &WorkspacePart::resumeCancelled, this, [this, &kept] { shelveStored(kept); });
    const QString failure = failureOf([&] {
        if (const auto state = kept.folder.read())
            part->resume(*state, kept.folder);
    });
    if (!failure.isEmpty())
        setAside(kept, failure);
    connect(part, &WorkspacePart::touched, this, [this, &kept] {
        kept.due = true;
        schedule();
    });
}

void Workspace::setAside(Kept& kept, const QString& cause) {
    const QString from = kept.folder.path();
    const QString name = QFileInfo(from).fileName();
    const QString to =
        home_.filePath(QStringLiteral("set-aside/%1-%2-%3")
                           .arg(QDateTime::currentDateTime().toString("yyyyMMdd-HHmmsszzz"))
                           .arg(copy_)
                           .arg(name));
    kept.barred = !home_.mkpath("set-aside") || !home_.rename(from, to);
    const QString warning =
        kept.barred ? tr("Stored work could not be opened (%1), and is left as it is in %2")
                    : tr("Stored work could not be opened (%1), and is set aside in %2");
    warn(warning.arg(cause, QDir::toNativeSeparators(kept.barred ? from : to)));
}

void Workspace::shelveStored(Kept& kept) {
    const QString from = kept.folder.path();
    kept.barred =
        !home_.mkpath("replaced") || !home_.rename(from, nextShelfPath(QFileInfo(from).fileName()));
    if (!kept.barred)
        warn(tr("The stored game was not opened. It is under File → Replaced games."));
    publishShelf();
}

void Workspace::schedule() {
    if (!timer_.isActive())
        timer_.start();
}

void Workspace::writeDue() {
    for (Kept& kept : kept_) {
        if (!kept.due || kept.writing || kept.part->isResuming())
            continue;
        kept.due = false;
        if (kept.barred || !holdsLock()) {
            endWrite(kept, tr("the folder cannot be written, or the disk is full"));
            continue;
        }
        kept.writing = true;
        writers_.start([this, &kept, writer = kept.part->stored()] {
            const QString failure = failureOf([&] { kept.folder.write(writer); });
            QMetaObject::invokeMethod(this, [this, &kept, failure] { endWrite(kept, failure); });
        });
    }
}

void Workspace::endWrite(Kept& kept, const QString& failure) {
    kept.writing = false;
    kept.failure = failure;
    kept.due = kept.due || (!failure.isEmpty() && !kept.barred);
    if (kept.due)
        schedule();
    const auto failed =
        std::ranges::find_if(kept_, [](const Kept& other) { return !other.failure.isEmpty(); });
    if ((failed == kept_.end()) == trouble_.isEmpty())
        return;
    warnings_.removeAll(std::exchange(trouble_, {}));
    if (failed != kept_.end()) {
        trouble_ = tr("Your work is not being kept, so save it yourself. %1: %2")
                       .arg(QDir::toNativeSeparators(home_.path()), failed->failure);
        warnings_.prepend(trouble_);
    }
    announce();
}

void Workspace::flush() {
    for (int round = 0; round < 2; ++round) { // a part may have changed while it was written
        writeDue();
        writers_.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

QString Workspace::nextShelfPath(const QString& game) {
    lastShelved_ = std::max(lastShelved_ + 1, QDateTime::currentMSecsSinceEpoch());
    return home_.filePath(
        QStringLiteral("replaced/%1-%2.%3").arg(lastShelved_).arg(copy_).arg(game));
}

void Workspace::shelve(const QString& game, const std::function<std::string()>& text) {
    writers_.start([this, path = nextShelfPath(game), text] {
        const QString failure = failureOf([&] {
            QFileInfo(path).dir().mkpath(".");
            writeFile(path, text());
        });
        QMetaObject::invokeMethod(this, [this, path, failure] {
            if (!failure.isEmpty()) {
                warn(tr("The game that was replaced could not be kept. %1: %2")
                         .arg(QDir::toNativeSeparators(QFileInfo(path).path()), failure));
            }
            publishShelf();
        });
    });
}

void Workspace::publishShelf() {
    QFileInfoList files = QDir(home_.filePath("replaced"))
                              .entryInfoList(QDir::Files | QDir::Dirs, QDir::Name | QDir::Reversed);
    static const QRegularExpression ours(R"(^\d{13,}-\d+\.[a-z]+$)");
    files.removeIf([](const QFileInfo& file) { return !file.fileName().contains(ours); });
    while (files.size() > shelfSize) {
        const QFileInfo oldest = files.takeLast();
        oldest.isDir() ? QDir(oldest.filePath()).removeRecursively()
                       : QFile::remove(oldest.filePath());
    }
    emit shelfChanged(files);
}

void Workspace::warn(const QString& warning) {
    // The newest comes first, but never before a failure to write.
    if (!warnings_.contains(warning))
        warnings_.insert(warnings_.contains(trouble_) ? 1 : 0, warning);
    emit warningsChanged(warnings_);
}

void Workspace::dismiss(const QString& warning) {
    warnings_.removeAll(warning);
    emit warningsChanged(warnings_);
}

void Workspace::announce() {
    emit warningsChanged(warnings_);
    emit safetyChanged(trouble_.isEmpty());
    publishShelf();
}

} // namespace mohreh::engines
