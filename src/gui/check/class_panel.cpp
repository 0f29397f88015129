#include "gui/check/class_panel.h"

#include "gui/check/result_panel.h"
#include "gui/empty_note.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/page.h"
#include "ui_class_panel.h"

#include <QHeaderView>

namespace mohreh::gui {
namespace {

enum Column { File, Verdict, Passed, Mark, Mistakes };

void addRow(QTreeWidget& table, const judge::Report& row) {
    const bool hasRun = row.total > 0 && row.verdict != judge::Verdict::CompileError;
    const std::string mistakes = row.mistakes();
    auto* item = new QTreeWidgetItem(
        &table,
        {leftToRight(row.name), ResultPanel::nameOf(row.verdict),
         hasRun ? leftToRight(QString("%1 / %2").arg(row.passed).arg(row.total)) : QString(),
         row.mark ? QString::number(*row.mark) : QString(),
         QString::fromStdString(mistakes.empty() ? row.summaryOfNotes() : mistakes)});
    const Tone tone = ResultPanel::toneOf(row.verdict);
    item->setIcon(Verdict, toneIcon(tone));
    for (const Column column : {File, Mistakes}) {
        if (!item->text(column).isEmpty())
            item->setToolTip(column, "<qt>" + item->text(column).toHtmlEscaped());
    }
    for (const Column column : {Passed, Mark})
        item->setTextAlignment(column, Qt::AlignCenter);
    for (int column = File; row.verdict == judge::Verdict::Skipped && column <= Mistakes; ++column)
        item->setFont(column, QFont(table.font().family(), -1, -1, true));
}

} // namespace

ClassPanel::ClassPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::ClassPanel>()) {
    ui_->setupUi(this);
    for (const Column column : {Verdict, Passed, Mark})
        ui_->table->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    ui_->table->setColumnWidth(File, 150);
    ui_->common->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(ui_->table, &QTreeWidget::currentItemChanged, this, &ClassPanel::currentRowChanged);
    connect(ui_->table, &QTreeWidget::itemActivated, this, &ClassPanel::rowOpened);
    connect(ui_->openRow, &QPushButton::clicked, this, &ClassPanel::rowOpened);
    connect(ui_->markClass, &QPushButton::clicked, this, &ClassPanel::folderRequested);
    connect(ui_->exportCsv, &QPushButton::clicked, this, &ClassPanel::exportRequested);
    new EmptyNote(ui_->table,
                  tr("Each student’s file will have a row here, with its verdict and its mark."));
    new EmptyNote(ui_->common,
                  tr("The mistakes that several students share will be counted here."));
    showResults({});
}

ClassPanel::~ClassPanel() = default;

int ClassPanel::currentRow() const {
    return ui_->table->currentIndex().row();
}

void ClassPanel::showResults(const engines::CheckResults& results) {
    const std::span rows = results.rows;
    if (takeIfChanged(run_, results.run))
        ui_->table->clear();
    for (const judge::Report& row : rows.subspan(ui_->table->topLevelItemCount()))
        addRow(*ui_->table, row);
    if (ui_->table->currentItem() == nullptr)
        ui_->table->setCurrentItem(ui_->table->topLevelItem(0));
    ui_->common->clear();
    for (const auto& [kind, programs] : judge::commonMistakes(rows)) {
        auto* item = new QTreeWidgetItem(
            ui_->common, {QString::number(programs), QString::fromStdString(kind.text())});
        item->setTextAlignment(0, Qt::AlignCenter);
    }
    ui_->openRow->setEnabled(!rows.empty());
    ui_->exportCsv->setEnabled(!rows.empty());
    const auto count = [&](judge::Verdict verdict) {
        return std::ranges::count(rows, verdict, &judge::Report::verdict);
    };
    ui_->markClass->setVisible(rows.empty());
    ui_->tally->setText(rows.empty()
                            ? tr("Choose the folder with the students’ files. A zip of them goes "
                                 "in the Program field.")
                            : tr("Files: %1. Accepted: %2. Skipped: %3.")
                                      .arg(rows.size())
                                      .arg(count(judge::Verdict::Accepted))
                                      .arg(count(judge::Verdict::Skipped)) +
                                  ' ' + QString::fromStdString(core::textOf(results.notes)));
}

} // namespace mohreh::gui
