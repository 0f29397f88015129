#include "gui/wall/new_wall_dialog.h"

#include "engines/seeds.h"
#include "gui/shell/language.h"
#include "gui/wall/wall_names.h"
#include "ui_new_wall_dialog.h"
#include "wall/clearable.h"
#include "wall/kde_board.h"

namespace mohreh::gui {

using Kind = engines::WallRecipe::Kind;

NewWallDialog::NewWallDialog(QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::NewWallDialog>()) {
    ui_->setupUi(this);
    alignLabelsWithLayout(this);
    fillWithRules(ui_->rules);
    ui_->columns->setMaximum(wall::maxSide);
    ui_->rows->setMaximum(wall::maxSide);
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(ui_->kind, &QComboBox::currentIndexChanged, this, &NewWallDialog::choose);
    connect(ui_->columns, &QSpinBox::valueChanged, this, [this](int columns) {
        if (!ui_->rows->isEnabled())
            ui_->rows->setValue(columns);
    });
    ui_->canBeCleared->setToolTip(
        tr("For random walls of 2 to %1 bricks a side").arg(wall::maxClearableSide));
    for (const QSpinBox* side : {ui_->columns, ui_->rows})
        connect(side, &QSpinBox::valueChanged, this, &NewWallDialog::offerClearing);
    for (const QComboBox* box : {ui_->kind, ui_->rules})
        connect(box, &QComboBox::currentIndexChanged, this, &NewWallDialog::offerClearing);
    choose(Random);
    offerClearing();
}

NewWallDialog::~NewWallDialog() = default;

void NewWallDialog::offer(wall::Rules rules, bool clearable) {
    ui_->canBeCleared->setChecked(clearable);
    showRules(ui_->rules, rules);
    ui_->seed->setValue(1 + static_cast<int>(engines::freshSeed() % 99'999));
    open();
}

void NewWallDialog::choose(int choice) {
    engines::WallRecipe preset;
    if (choice == PartA || choice == PartB)
        preset = {Kind::Formula, wall::robotSize, wall::robotSize, wall::partBColours};
    if (choice == PartC)
        preset = {Kind::Formula, wall::partCSize, wall::partCSize, wall::partCColours};
    if (choice == Kde)
        preset = {Kind::Kde, wall::ksameWidth,  wall::ksameHeight, wall::ksameColours,
                  1,         wall::Rules::KSame};
    const bool seeded = choice == Random || choice == Kde;
    ui_->rows->setEnabled(seeded);
    ui_->seed->setEnabled(seeded);
    ui_->colours->setEnabled(choice != PartA);
    ui_->seedLabel->setText(choice == Kde ? tr("&Number") : tr("&Deal number"));
    ui_->columns->setValue(preset.width);
    ui_->rows->setValue(preset.height);
    ui_->colours->setValue(static_cast<int>(preset.colours));
    if (choice != Random)
        showRules(ui_->rules, preset.rules);
}

void NewWallDialog::offerClearing() {
    ui_->canBeCleared->setEnabled(
        ui_->kind->currentIndex() == Random && wall::smallestMove(rulesIn(ui_->rules)) > 1 &&
        wall::canDealClearable(ui_->columns->value(), ui_->rows->value()));
}

engines::WallRecipe NewWallDialog::recipe() const {
    constexpr std::array kinds{Kind::Random, Kind::PartA, Kind::Formula, Kind::Formula, Kind::Kde};
    const bool clearable = ui_->canBeCleared->isEnabled() && ui_->canBeCleared->isChecked();
    return {clearable ? Kind::Clearable : kinds.at(ui_->kind->currentIndex()),
            ui_->columns->value(),
            ui_->rows->value(),
            static_cast<wall::Colour>(ui_->colours->value()),
            static_cast<std::uint32_t>(ui_->seed->value()),
            rulesIn(ui_->rules)};
}

} // namespace mohreh::gui
