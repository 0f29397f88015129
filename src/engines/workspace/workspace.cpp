#include "engines/workspace/workspace.h"

#include "core/input_error.h"
#include "engines/workspace/state_folder.h"

namespace mohreh::engines {
namespace {

QString folderOf(const QDir& home, int number) {
    return home.filePath(QStringLiteral("workspace-%1").arg(number));
}

bool isUnsavedGame(const QFileInfo& folder) {
    try {
        return JsonValue(StateFolder(folder.filePath()).read().value_or(Json()))["unsaved"].flag();
    } catch (const core::InputError&) {
        return false; // the copy that opens that workspace will report it
    }
}

bool aClosedCopyLeftUnsavedGames(const QDir& home) {
    for (int other = 2; QFileInfo::exists(folderOf(home, other)); ++other) {
        const QDir folder(folderOf(home, other));
        QLockFile probe(folder.path() + ".lock");
        probe.setStaleLockTime(staleLockMilliseconds);
        if (std::ranges::any_of(folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot),
                                isUnsavedGame) &&
            probe.tryLock())
            return true;
    }
    return false;
}

} // namespace

Workspace::Workspace(const QString& home, Clock clock, QObject* parent)
    : QObject(parent), home_(home), number_(claimNumber()), now(std::move(clock)),
      path(folderOf(home_, number_)),
      replaced(new ReplacedGames(home_.filePath("replaced"), number_, this,
                                 [this](const QString& error) { messages->warn(error); })) {}

int Workspace::claimNumber() {
    for (int number = 1;; ++number) {
        lock_.emplace(folderOf(home_, number) + ".lock");
        lock_->setStaleLockTime(staleLockMilliseconds);
        if (holdsLock() || lock_->error() != QLockFile::LockFailedError ||
            !QFileInfo(home_.path()).isWritable())
            return number;
    }
}

bool Workspace::holdsLock() {
    home_.mkpath(".");
    return lock_->isLocked() || lock_->tryLock();
}

void Workspace::resume() {
    replaced->refresh();
    if (number_ > 1)
        return messages->warn(
            tr("Mohreh is running already, so this window has a workspace of its own. It "
               "comes back when as many windows are open."));
    lookingAround_->start([this, home = home_.path()](const Job::Context& context) {
        if (!aClosedCopyLeftUnsavedGames(home))
            return;
        context.deliver([this] {
            messages->warn(tr("Another window was closed with unsaved games. Start Mohreh again, "
                              "beside this window, to see them."));
        });
    });
}

bool Workspace::setAside(const QString& folder, const QString& cause) {
    const QString time = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmsszzz");
    const QString to = home_.filePath(
        QStringLiteral("set-aside/%1-%2-%3").arg(time).arg(number_).arg(QDir(folder).dirName()));
    if (home_.mkpath("set-aside") && QDir().rename(folder, to)) {
        messages->warn(tr("Stored work could not be opened (%1), and is set aside in %2")
                           .arg(cause, QDir::toNativeSeparators(to)));
        return true;
    }
    messages->warn(tr("Stored work could not be opened (%1), and is left as it is in %2")
                       .arg(cause, QDir::toNativeSeparators(folder)));
    return false;
}

void Workspace::setWriteError(const QObject* writer, const QString& error) {
    const bool wasFailing = !failingWriters_.isEmpty();
    if (error.isEmpty())
        failingWriters_.remove(writer);
    else
        failingWriters_.insert(writer);
    if (wasFailing && failingWriters_.isEmpty())
        messages->setNotSaved(path, {});
    if (!wasFailing && !error.isEmpty()) {
        messages->setNotSaved(path, tr("Your work is not being kept, so save it yourself. %1: %2")
                                        .arg(QDir::toNativeSeparators(home_.path()), error));
    }
}

} // namespace mohreh::engines
