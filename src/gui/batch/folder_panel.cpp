#include "gui/batch/folder_panel.h"

#include "engines/batch/batch_engine.h"
#include "gui/empty_note.h"
#include "gui/file_dialogs.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/page.h"
#include "gui/wall/wall_names.h"
#include "ui_folder_panel.h"

#include <QFileDialog>

namespace mohreh::gui {

using engines::BatchEngine;
using engines::FolderRow;
using engines::FolderSolver;
using Phase = engines::JobStatus::Phase;

FolderPanel::FolderPanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::FolderPanel>()) {
    ui_->setupUi(this);
    fillWithRules(ui_->rules);
    keepLeftToRight(ui_->folder);
    keepLeftToRight(ui_->records);
    chooseFileFor(ui_->records, ui_->browseRecords, ui_->browseRecords->accessibleName());
    ui_->browse->setIcon(icon("open"));
    ui_->showOnBoard->setIcon(icon("wall"));
    for (const auto& [column, digits] :
         {std::pair(File, 18), {Score, 11}, {Record, 11}, {Gap, 11}, {Bound, 11}, {Seconds, 9}})
        ui_->table->setColumnWidth(column, fontMetrics().horizontalAdvance('0') * digits + 6);
    alignNumbers(ui_->table->headerItem());
    new EmptyNote(ui_->table,
                  tr("Choose a folder and press Run. Each wall’s best score will be listed here."));
    ui_->run->setIcon(icon("play"));
    ui_->job->setRunButton(ui_->run);
    ui_->job->keepShown();
    connect(ui_->job, &JobBar::runRequested, this, &FolderPanel::run);
    connect(ui_->browse, &QPushButton::clicked, this, &FolderPanel::chooseFolder);
    connect(ui_->folder, &QLineEdit::returnPressed, this, &FolderPanel::run);
    connect(ui_->folder, &QLineEdit::textChanged, this, &FolderPanel::updateControls);
    connect(ui_->table, &QTreeWidget::currentItemChanged, this, &FolderPanel::updateControls);
    connect(ui_->table, &QTreeWidget::itemDoubleClicked, this, &FolderPanel::showChosen);
    connect(ui_->showOnBoard, &QPushButton::clicked, this, &FolderPanel::showChosen);
    connect(ui_->exportCsv, &QPushButton::clicked, this,
            [this] { exportAs(FolderSolver::Format::Csv); });
    connect(ui_->exportJson, &QPushButton::clicked, this,
            [this] { exportAs(FolderSolver::Format::JsonLines); });
    updateControls();
}

FolderPanel::~FolderPanel() {
    ui_->table->disconnect(this);
}

void FolderPanel::showView(const engines::FolderView& view) {
    const bool startsOrEnds = view.job.isRunning() != ui_->job->status().isRunning();
    ui_->job->showStatus(view.job);
    if (view.rows.size() != rows_.size()) {
        ui_->table->clear();
        rows_.assign(view.rows.size(), {});
        for (std::size_t index = 0; index < rows_.size(); ++index)
            alignNumbers(new QTreeWidgetItem(ui_->table));
    }
    for (int index = 0; index < std::ssize(rows_); ++index) {
        if (takeIfChanged(rows_[index], view.rows[index]) || startsOrEnds)
            showRow(index, *rows_[index]);
    }
    updateControls();
}

void FolderPanel::chooseFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("A folder of walls"), ui_->folder->text());
    if (!folder.isEmpty())
        ui_->folder->setText(folder);
}

void FolderPanel::run() {
    send(this, &BatchEngine::solveFolder,
         engines::FolderTask{ui_->folder->text(), rulesIn(ui_->rules), ui_->seconds->value(),
                             ui_->records->text().trimmed(), ui_->goesOn->isChecked()});
}

void FolderPanel::alignNumbers(QTreeWidgetItem* item) {
    for (const Column column : {Score, Record, Gap, Bound})
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter);
    item->setTextAlignment(Seconds, Qt::AlignCenter);
}

void FolderPanel::showRow(int index, const FolderRow& row) {
    QTreeWidgetItem* item = ui_->table->topLevelItem(index);
    item->setText(File, leftToRight(row.name));
    for (const Column column : {Score, Gap, Bound, Seconds})
        item->setText(column, {});
    item->setText(Record, row.record ? leftToRight(grouped(*row.record)) : QString());
    if (row.hasScore()) {
        if (row.record) {
            const wall::Score gap = row.solution.score - *row.record;
            item->setText(Gap, leftToRight((gap > 0 ? "+" : "") + grouped(gap)));
        }
        item->setText(Score, leftToRight(grouped(row.solution.score)));
        item->setText(Bound, leftToRight(grouped(row.solution.bound)));
        item->setText(Seconds, QString::number(row.solution.seconds, 'f', 1));
    }
    QString state = stateOf(row);
    if (!row.note.isEmpty())
        state = tr("%1; %2").arg(state, row.note);
    item->setText(State, state);
    item->setToolTip(State, "<qt>" + state.toHtmlEscaped());
}

QString FolderPanel::stateOf(const FolderRow& row) const {
    if (!row.isFinished() && !ui_->job->status().isRunning())
        return row.hasScore() ? tr("From an earlier run") : tr("Not run");
    if (!row.isFinished())
        return row.phase == Phase::Idle ? tr("Waiting") : tr("Searching…");
    if (row.phase == Phase::Failed)
        return row.failure;
    if (row.solution.optimal())
        return tr("Proven best");
    return row.phase == Phase::Cancelled ? tr("Cancelled") : tr("Not proven");
}

const FolderRow* FolderPanel::chosenRow() const {
    const auto index = static_cast<std::size_t>(ui_->table->currentIndex().row());
    return index < rows_.size() && !rows_[index]->wall.empty() ? &*rows_[index] : nullptr;
}

void FolderPanel::showChosen() {
    if (const FolderRow* row = chosenRow())
        send(this, &BatchEngine::showRow, *row);
}

void FolderPanel::updateControls() {
    const bool running = ui_->job->status().isRunning();
    ui_->run->setEnabled(running || !ui_->folder->text().isEmpty());
    for (QWidget* setting : QWidgetList{ui_->goesOn, ui_->folder, ui_->browse, ui_->records,
                                        ui_->browseRecords, ui_->rules, ui_->seconds})
        setting->setEnabled(!running);
    const bool hasRecords =
        std::ranges::any_of(rows_, [](const auto& row) { return row->record.has_value(); });
    for (const Column column : {Record, Gap})
        ui_->table->setColumnHidden(column, !hasRecords);
    int finished = 0;
    wall::Score total = 0;
    for (const engines::Shared<FolderRow>& row : rows_) {
        if (row->isFinished()) {
            ++finished;
            total += row->solution.score;
        }
    }
    ui_->summary->setText(
        rows_.empty()
            ? QString()
            : tr("%1 of %2; total %3").arg(finished).arg(rows_.size()).arg(grouped(total)));
    ui_->showOnBoard->setEnabled(chosenRow() != nullptr);
    const bool hasResults =
        std::ranges::any_of(rows_, [](const auto& row) { return row->hasResult(); });
    ui_->exportCsv->setEnabled(hasResults);
    ui_->exportJson->setEnabled(hasResults);
}

void FolderPanel::exportAs(FolderSolver::Format format) {
    const bool csv = format == FolderSolver::Format::Csv;
    const QString path =
        askForSavePath(this, tr("Export the table"), csv ? "walls.csv" : "walls.jsonl",
                       {csv ? "CSV (*.csv)" : "JSON Lines (*.jsonl)"});
    if (!path.isEmpty())
        send(this, &BatchEngine::exportFolder, path, format);
}

FolderChoices FolderPanel::choices() const {
    return {ui_->folder->text(), ui_->rules->currentIndex(), ui_->seconds->value(),
            ui_->records->text()};
}

void FolderPanel::setChoices(const FolderChoices& choices) {
    ui_->folder->setText(choices.folder);
    ui_->rules->setCurrentIndex(choices.rules);
    ui_->seconds->setValue(choices.seconds);
    ui_->records->setText(choices.records);
}

} // namespace mohreh::gui
