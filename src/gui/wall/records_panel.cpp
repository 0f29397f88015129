#include "gui/wall/records_panel.h"

#include "gui/empty_note.h"
#include "gui/look.h"
#include "gui/wall/wall_names.h"
#include "ui_records_panel.h"

namespace mohreh::gui {

RecordsPanel::RecordsPanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::RecordsPanel>()) {
    ui_->setupUi(this);
    ui_->recordsOf->setContentsMargins(0, space::margin, 0, 0);
    new EmptyNote(ui_->best, tr("Your best scores on walls of this kind will be here."));
    ui_->best->header()->setMinimumSectionSize(0);
    ui_->best->header()->setStretchLastSection(false);
    ui_->best->header()->setSectionResizeMode(QHeaderView::Stretch);
}

RecordsPanel::~RecordsPanel() = default;

void RecordsPanel::showRecords(const engines::WallAchievements& achievements,
                               const engines::WallOrigin& origin, wall::Rules rules) {
    ui_->best->clear();
    for (QWidget* part : QWidgetList{ui_->recordsOf, ui_->best})
        part->setVisible(origin.preset.has_value());
    if (!origin.preset)
        return;
    ui_->recordsOf->setText(
        tr("Your records: %1, %2 rules").arg(presetTitle(*origin.preset), rulesTitle(rules)));
    for (const engines::WallRecord& record : achievements.recordsOf(*origin.preset, rules)) {
        auto* row = new QTreeWidgetItem(ui_->best, {leftToRight(grouped(record.score)),
                                                    leftToRight(record.date.toString(Qt::ISODate)),
                                                    record.hinted ? tr("with hints") : QString()});
        QFont marked = font();
        marked.setBold(record.seed == origin.seed);
        row->setFont(0, marked);
    }
}

} // namespace mohreh::gui
