#include "engines/workspace/autosave.h"

namespace mohreh::engines {

using Phase = JobStatus::Phase;

namespace {

constexpr int delayMilliseconds = 400;

std::optional<Json> stateIfSound(const QString& folder) {
    try {
        return StateFolder(folder).read();
    } catch (const core::InputError&) {
        return std::nullopt;
    }
}

} // namespace

Autosave::Autosave(Workspace& workspace, const QString& name,
                   std::function<StateFolder::Writer()> snapshot, QObject* parent)
    : QObject(parent), reading(new Job(
                           this,
                           [this](const QString& error) {
                               mustNotWrite_ = !workspace_.setAside(folder_->path(), error);
                           },
                           core::tr("Opening the stored game…"))),
      workspace_(workspace), snapshot_(std::move(snapshot)),
      folder_(std::make_shared<StateFolder>(workspace.path + '/' + name)),
      writing_(
          new Job(this, [this](const QString& error) { workspace_.setWriteError(this, error); })) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
}

void Autosave::resume(const Reader& read, const std::function<void()>& ended,
                      const QString& earlierName) {
    resuming_ = true;
    const auto delivered = std::make_shared<bool>(false);
    const auto work = [read, delivered, folder = folder_,
                       earlier =
                           earlierName.isEmpty() ? QString() : workspace_.path + '/' + earlierName](
                          const Job::Context& context) {
        std::function<void()> use = [] {};
        std::optional<Json> state = folder->read();
        if (!state && !earlier.isEmpty())
            state = stateIfSound(earlier);
        if (state)
            use = read(*state, *folder, context.progressOrCancel());
        context.deliver([use, delivered] {
            use();
            *delivered = true;
        });
    };
    reading->start(work, [this, delivered, ended](const JobStatus& status) {
        finishResume(status, *delivered);
        if (ended)
            ended();
    });
}

void Autosave::finishResume(const JobStatus& status, bool delivered) {
    resuming_ = false;
    if (status.phase == Phase::Cancelled && !delivered) {
        mustNotWrite_ = !workspace_.replaced->adopt(folder_->path());
        if (!mustNotWrite_)
            workspace_.messages->warn(
                tr("The stored game was not opened. It is under File → Replaced games."));
    }
    if (due_)
        schedule();
}

void Autosave::schedule() {
    due_ = true;
    if (!timer_.isActive())
        timer_.start(delayMilliseconds);
}

void Autosave::release() {
    --holds_;
    if (due_)
        schedule();
}

void Autosave::keepReplacedGame(ReplacedGames::Copy copy) {
    copies_.push_back(std::move(copy));
    due_ = true;
    timer_.start(0); // so that the menu has it at once
}

void Autosave::write() {
    if (!due_ || resuming_ || holds_ > 0 || writing_->isBusy())
        return;
    if (mustNotWrite_ || !workspace_.holdsLock()) {
        workspace_.setWriteError(this, tr("the folder cannot be written, or the disk is full"));
        return schedule();
    }
    due_ = false;
    const auto work = [this, copies = copies_, writer = snapshot_(),
                       folder = folder_](const Job::Context& context) {
        for (const auto& writeCopy : copies) {
            writeCopy();
            context.deliver([this] {
                copies_.pop_front();
                workspace_.replaced->refresh();
            });
        }
        folder->write(writer);
    };
    writing_->start(work, [this](const JobStatus& status) { finishWrite(status); });
}

void Autosave::finishWrite(const JobStatus& status) {
    if (status.phase == Phase::Failed) {
        due_ = true;
        // A long write that fails must not keep the disk busy.
        timer_.start(delayMilliseconds + static_cast<int>(4000 * status.seconds));
        return;
    }
    workspace_.setWriteError(this, {});
    if (due_)
        schedule();
}

void Autosave::flush() {
    writing_->wait();
    write();
    writing_->wait();
}

} // namespace mohreh::engines
