#include "gui/check/result_panel.h"

#include "gui/check/verdict_tone.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "ui_result_panel.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QTextBlock>

namespace mohreh::gui {
namespace {

using judge::Verdict;

constexpr std::size_t mostShown = 50'000;
constexpr int mostFaultsInSight = 3;

QString shown(const std::string& text) {
    return QString::fromStdString(text.substr(0, mostShown)) + (text.size() > mostShown ? "…" : "");
}

QString nameOfVerdict(Verdict verdict) {
    return QString::fromStdString(titleOf(verdict).text());
}

// Only where the problem has points of its own.
QString markOf(const judge::Report& report) {
    if (!report.mark || !report.score)
        return {};
    QStringList parts{ResultPanel::tr("Mark: %1 of 100.").arg(*report.mark)};
    for (const auto& [name, points, fullPoints] : report.subtasks) {
        if (points && fullPoints > 0)
            parts << ResultPanel::tr("Subtask %1: %2 of %3.")
                         .arg(leftToRight(name), QString::number(*points),
                              QString::number(fullPoints));
    }
    return parts.join(' ');
}

void markFirstDifference(QPlainTextEdit& expected, QPlainTextEdit& actual, bool marks) {
    QTextBlock right = expected.document()->begin();
    QTextBlock wrong = actual.document()->begin();
    while (right.isValid() && wrong.isValid() && right.text().trimmed() == wrong.text().trimmed()) {
        right = right.next();
        wrong = wrong.next();
    }
    for (const auto& [box, block] : {std::pair(&expected, right), {&actual, wrong}}) {
        box->setExtraSelections({});
        if (!marks || !block.isValid())
            continue;
        QTextEdit::ExtraSelection line{QTextCursor(block), {}};
        box->setTextCursor(line.cursor);
        line.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        line.format.setBackground(translucent(box == &actual ? alarmColour : accentColour, 0.3));
        box->setExtraSelections({line});
    }
}

} // namespace

ResultPanel::ResultPanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::ResultPanel>()) {
    ui_->setupUi(this);
    ui_->verdict->setFont(fontOf(TextSize::Title));
    ui_->caseList->setHeaderLabels({tr("Case"), tr("Verdict"), tr("Time"), tr("Memory")});
    connect(ui_->playBeside, &QPushButton::clicked, this, [this] {
        emit playBesideRequested(chosenFault() != nullptr ? *chosenFault() : judge::Fault(),
                                 report_.firstFailure);
    });
    for (QPlainTextEdit* box : {ui_->input, ui_->expected, ui_->actual})
        box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    connect(ui_->faults, &QListWidget::currentRowChanged, this, &ResultPanel::showFault);
    connect(ui_->reveal, &QPushButton::clicked, this, [this] {
        for (judge::Fault& fault : report_.faults)
            fault.hidesAnswer = false;
        ui_->expected->setFocus();
        showFault();
    });
    connect(ui_->showOnBoard, &QPushButton::clicked, this,
            [this] { emit showRequested(*chosenFault(), report_.firstFailure); });
    makeQuiet(ui_->explanation);
    showMessage(Tone::Plain, {}, {});
}

ResultPanel::~ResultPanel() = default;

OwnInputPanel* ResultPanel::ownInput() const {
    return ui_->tryOwn;
}

QString ResultPanel::headline() const {
    QString verdict = nameOfVerdict(report_.verdict);
    if (report_.total == 0 &&
        report_.firstFailure > 0) // stored by a release that did not run them all
        return tr("%1 on case %2").arg(verdict).arg(report_.firstFailure);
    const bool hasRun = report_.verdict != Verdict::CompileError && report_.total > 1;
    if (!hasRun)
        return verdict;
    return tr("%1: %2 of %3 cases passed").arg(verdict).arg(report_.passed).arg(report_.total);
}

void ResultPanel::showMessage(Tone tone, const QString& headline, const QString& explanation,
                              const QString& details) {
    showReport({}, {}, Owner::Student);
    ui_->verdict->say(tone, headline);
    explain(explanation);
    showDetails(details, {});
}

void ResultPanel::explain(const QString& explanation) {
    ui_->explanation->setText(explanation);
    ui_->explanation->setVisible(!explanation.isEmpty());
}

void ResultPanel::showReport(const judge::Report& report, problems::ProblemKind problem,
                             Owner owner) {
    const QSignalBlocker quiet(ui_->faults);
    report_ = report;
    problem_ = problem;
    owner_ = owner;
    const bool hasPassedCases = report.verdict == Verdict::Accepted && report.total > 1;
    explain(hasPassedCases
                ? tr("The output was right on every case, within the limits of time and memory.")
                : QString());
    ui_->verdict->say(toneOf(report.verdict),
                      report.name.isEmpty() || report.total == 0
                          ? headline()
                          : tr("%1 – %2").arg(leftToRight(report.name), headline()));
    ui_->faults->clear();
    for (int number = 1; const judge::Fault& fault : report.faults) {
        ui_->faults->addItem(tr("%1. %2").arg(number++).arg(fault.headline()));
    }
    ui_->faults->setCurrentRow(0);
    ui_->faults->setVisible(report.faults.size() > 1);
    // Half a row more shows that the list goes on.
    const double rows = std::min<double>(ui_->faults->count(), mostFaultsInSight + 0.5);
    ui_->faults->setFixedHeight(qRound(rows * std::max(0, ui_->faults->sizeHintForRow(0))) +
                                2 * ui_->faults->frameWidth());
    showCases();
    showFault();
}

const judge::Fault* ResultPanel::chosenFault() const {
    const int index = ui_->faults->currentRow();
    return index >= 0 && index < std::ssize(report_.faults) ? &report_.faults[index] : nullptr;
}

void ResultPanel::showFault() {
    const bool hasFault = chosenFault() != nullptr;
    const judge::Fault fault = hasFault ? *chosenFault() : judge::Fault();
    ui_->mistake->setText(fault.mistake.empty() ? QString() : fault.headline() + '.');
    ui_->mistake->setVisible(!fault.mistake.empty());
    ui_->reveal->setVisible(hasFault && fault.hidesAnswer);
    // The robot's game on the wall's board ends with the answer.
    ui_->showOnBoard->setVisible(hasFault && problem_ != problems::ProblemKind::Custom &&
                                 !fault.hidesAnswer);
    ui_->input->setPlainText(shown(fault.failed.input));
    ui_->expected->setPlainText(fault.hidesAnswer ? QString() : shown(fault.failed.expected));
    ui_->expected->setPlaceholderText(fault.hidesAnswer ? tr("hidden") : tr("nothing"));
    ui_->actual->setPlainText(shown(fault.actual));
    markFirstDifference(*ui_->expected, *ui_->actual, !fault.hidesAnswer);
    showViews(fault);
    QStringList details{markOf(report_), shown(core::textOf(fault.notes))};
    QString quoted = shown(fault.errors);
    for (const core::Message& note : report_.notes) {
        const QString text = shown(note.text());
        const bool quotes = report_.verdict == Verdict::CompileError && text.contains('\n');
        details << (quotes ? text.section('\n', 0, 0) : text);
        if (quotes)
            quoted += text.section('\n', 1);
    }
    details << leftToRight(fault.failed.file);
    details.removeAll(QString());
    showDetails(details.join('\n'), quoted.trimmed());
}

void ResultPanel::showCases() {
    ui_->caseList->clear();
    for (const judge::CaseResult& result : report_.results) {
        auto* item = new QTreeWidgetItem(
            ui_->caseList,
            {result.file.isEmpty() ? QString::number(result.number) : leftToRight(result.file),
             nameOfVerdict(result.verdict), timeOf(result), memoryOf(result)});
        item->setIcon(1, toneIcon(toneOf(result.verdict)));
        if (result.number == report_.firstFailure)
            ui_->caseList->setCurrentItem(item);
    }
    ui_->caseList->header()->resizeSections(QHeaderView::ResizeToContents);
}

// A line of the source says most, so that comes to the front if one is marked. A person who is
// trying inputs of their own stays there.
void ResultPanel::showViews(const judge::Fault& fault) {
    using problems::ProblemKind;
    const judge::Comparison& comparison = fault.comparison;
    const int line = report_.verdict == Verdict::CompileError ? report_.compilersLine : fault.line;
    const bool isOwnProgram =
        owner_ == Owner::Person && (!report_.results.empty() || !report_.source.empty());
    const bool staysOnOwnInput =
        isOwnProgram && ui_->views->currentWidget() == ui_->tryOwn && !ui_->failure->isHidden();
    ui_->boards->showComparison(comparison);
    ui_->boards->setVisible(!comparison.expected.cells.empty() || !comparison.explanation.empty());
    ui_->source->showSource(report_.source, line);
    if (chosenFault() != nullptr && !fault.hidesAnswer)
        ui_->tryOwn->offerInput(shown(fault.failed.input));
    QWidget* front = nullptr;
    for (const auto& [view, isShown] : std::initializer_list<std::pair<QWidget*, bool>>{
             {ui_->failedCase, chosenFault() != nullptr},
             {ui_->caseList, !report_.results.empty()},
             {ui_->source, !report_.source.empty()},
             {ui_->tryOwn, isOwnProgram}}) {
        ui_->views->setTabVisible(ui_->views->indexOf(view), isShown);
        if (isShown && (front == nullptr || (view == ui_->source && line > 0) ||
                        (view == ui_->tryOwn && staysOnOwnInput)))
            front = view;
    }
    if (front != nullptr)
        ui_->views->setCurrentWidget(front);
    ui_->failure->setVisible(front != nullptr);
    ui_->playBeside->setVisible(
        isOwnProgram && !report_.source.empty() && report_.verdict != Verdict::CompileError &&
        (problem_ == ProblemKind::Othello || problem_ == ProblemKind::Chess));
}

void ResultPanel::showDetails(const QString& details, const QString& quoted) {
    ui_->note->setPlainText(details);
    if (!quoted.isEmpty()) {
        QTextCharFormat monospaced;
        monospaced.setFont(ui_->input->font());
        QTextCursor end(ui_->note->document());
        end.movePosition(QTextCursor::End);
        end.insertText(details.isEmpty() ? quoted : '\n' + quoted, monospaced);
    }
    const bool isEmpty = details.isEmpty() && quoted.isEmpty();
    ui_->note->setVisible(!isEmpty);
    ui_->rows->setStretchFactor(ui_->note, quoted.isEmpty() ? 1 : 2);
    ui_->filler->setVisible(isEmpty && ui_->failure->isHidden());
}

} // namespace mohreh::gui
