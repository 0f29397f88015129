#include "gui/job_bar.h"

#include "engines/post.h"
#include "gui/icons.h"
#include "ui_job_bar.h"

namespace mohreh::gui {

using engines::Job;
using Phase = engines::JobStatus::Phase;

JobBar::JobBar(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::JobBar>()) {
    ui_->setupUi(this);
    connect(ui_->cancel, &QToolButton::clicked, this, &JobBar::cancel);
    showStatus({});
}

JobBar::~JobBar() = default;

void JobBar::setRunButton(QAbstractButton* button, const QString& cancelText) {
    runButton_ = button;
    runText_ = button->text();
    runIcon_ = button->icon();
    cancelText_ = cancelText.isEmpty() ? ui_->cancel->text() : cancelText;
    ui_->cancel->hide();
    connect(button, &QAbstractButton::clicked, this, [this] {
        if (status_.isRunning())
            cancel();
        else
            emit runRequested();
    });
}

void JobBar::keepShown() {
    keptShown_ = true;
    show();
}

void JobBar::cancel() {
    if (status_.isRunning())
        engines::post(status_.job, &Job::cancel);
}

void JobBar::showStatus(const engines::JobStatus& status) {
    constexpr int steps = 1000;
    constexpr double noticeableSeconds = 0.25;
    const bool running = status.isRunning();
    const bool wasRunning = status_.isRunning();
    status_ = status;
    if (runButton_ != nullptr && running != wasRunning)
        showRunButton();
    ui_->progress->setMaximum(running && !status.progress ? 0 : steps);
    ui_->progress->setValue(
        status.phase == Phase::Done ? steps : qRound(steps * status.progress.value_or(0)));
    ui_->jobState->setText(stateText());
    setVisible(keptShown_ || (running && status.seconds >= noticeableSeconds));
}

void JobBar::showRunButton() {
    runButton_->setText(status_.isRunning() ? cancelText_ : runText_);
    runButton_->setIcon(status_.isRunning() ? icon("stop") : runIcon_);
}

QString JobBar::stateText() const {
    QString time = tr("%1 s").arg(status_.seconds, 0, 'f', 1);
    if (status_.isRunning() && !status_.title.empty())
        return QString::fromStdString(status_.title.text());
    if (status_.isRunning())
        return title_.isEmpty() ? time : title_;
    if (status_.seconds < 0.1)
        time = tr("%1 ms").arg(status_.seconds * 1000, 0, 'f', 1);
    if (status_.phase == Phase::Done)
        return tr("Done in %1").arg(time);
    if (status_.phase == Phase::Cancelled)
        return tr("Cancelled, %1").arg(time);
    return status_.phase == Phase::Failed ? tr("Failed") : QString();
}

} // namespace mohreh::gui
