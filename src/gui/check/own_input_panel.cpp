#include "gui/check/own_input_panel.h"

#include "gui/check/verdict_tone.h"
#include "gui/page.h"
#include "ui_own_input_panel.h"

#include <QFontDatabase>
#include <QShortcut>

namespace mohreh::gui {

QString timeOf(const judge::CaseResult& result) {
    return OwnInputPanel::tr("%1 ms").arg(result.milliseconds);
}

QString memoryOf(const judge::CaseResult& result) {
    return result.kilobytes == 0
               ? QString()
               : OwnInputPanel::tr("%1 MB").arg(result.kilobytes / 1024.0, 0, 'f', 1);
}

OwnInputPanel::OwnInputPanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::OwnInputPanel>()) {
    ui_->setupUi(this);
    for (QPlainTextEdit* box : {ui_->ownInput, ui_->ownOutput, ui_->ownExpected})
        box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    ui_->ownJob->setRunButton(ui_->runOwn);
    connect(ui_->ownJob, &JobBar::runRequested, this,
            [this] { emit runRequested(ui_->ownInput->toPlainText()); });
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, ui_->runOwn, &QPushButton::click,
                  Qt::WidgetWithChildrenShortcut);
    showRun();
}

OwnInputPanel::~OwnInputPanel() = default;

void OwnInputPanel::offerInput(const QString& input) {
    if (!ui_->ownInput->document()->isModified())
        ui_->ownInput->setPlainText(input);
}

void OwnInputPanel::showView(const engines::DebuggerView& view) {
    ui_->ownJob->showStatus(view.running);
    if (takeIfChanged(run_, view.ownRun))
        showRun();
}

void OwnInputPanel::showRun() {
    const engines::OwnRun run = run_->value_or(engines::OwnRun());
    QStringList summary;
    if (run.result.verdict != judge::Verdict::Skipped)
        summary << QString::fromStdString(titleOf(run.result.verdict).text());
    if (run.result.verdict != judge::Verdict::CompileError)
        summary << timeOf(run.result) << memoryOf(run.result);
    summary.removeAll(QString());
    ui_->ownVerdict->setFullText(*run_ ? summary.join(" · ") : QString());
    ui_->ownOutput->setPlainText(QString::fromStdString(run.output));
    ui_->ownExpected->setPlainText(QString::fromStdString(run.expected.value_or("")));
    const bool isHidden = *run_ && !run.expected && toneOf(run.result.verdict) != Tone::Doubtful &&
                          run.result.verdict != judge::Verdict::CompileError;
    ui_->ownExpected->setPlaceholderText(isHidden ? tr("hidden") : QString());
    const QString notes =
        QString::fromStdString(core::textOf(run.notes) + '\n' + run.errors).trimmed();
    ui_->ownNotes->setPlainText(notes);
    ui_->ownNotes->setVisible(!notes.isEmpty());
}

} // namespace mohreh::gui
