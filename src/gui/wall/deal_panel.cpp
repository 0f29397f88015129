#include "gui/wall/deal_panel.h"

#include "gui/button_command.h"
#include "gui/look.h"
#include "gui/page.h"
#include "gui/wall/new_wall_dialog.h"
#include "gui/wall/wall_names.h"
#include "ui_deal_panel.h"
#include "wall/search/puzzles.h"

#include <QActionGroup>
#include <QMenu>

namespace mohreh::gui {

using engines::WallEngine;
using engines::wallPresets;

DealPanel::DealPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::DealPanel>()) {
    ui_->setupUi(this);
    fillWithRules(ui_->rules);
    for (QLabel* title : {ui_->presetsTitle, ui_->puzzleProgress}) {
        title->setFont(fontOf(TextSize::Heading));
        title->setContentsMargins(0, space::margin, 0, 0);
    }
    for (int preset = 0; QAbstractButton * button : presetButtons()) {
        connect(button, &QAbstractButton::clicked, this, [this, preset] { dealPreset(preset); });
        ++preset;
    }
    namePresets();
    for (int number = 1; number <= wall::puzzleCount; ++number)
        ui_->puzzles->addItem(QString());
    showPuzzles({});
    connect(ui_->custom, &QPushButton::clicked, this, &DealPanel::askForCustomWall);
    connect(ui_->rules, &QComboBox::activated, this,
            [this] { send(this, &WallEngine::setRules, rulesIn(ui_->rules)); });
    connect(ui_->openPuzzle, &QPushButton::clicked, this, [this] {
        emit dealing();
        send(this, &WallEngine::openPuzzle, ui_->puzzles->currentIndex() + 1);
    });
}

DealPanel::~DealPanel() = default;

QList<QAbstractButton*> DealPanel::presetButtons() const {
    return {ui_->smallPreset, ui_->mediumPreset, ui_->classicPreset, ui_->contestPreset};
}

// The one that is on the board keeps the rules that the player has chosen.
wall::Rules DealPanel::rulesOf(int preset) const {
    return origin_.preset == preset ? rulesIn(ui_->rules) : wallPresets.at(preset).rules;
}

void DealPanel::namePresets() {
    for (int preset = 0; QAbstractButton * button : presetButtons()) {
        const engines::WallPreset& sizes = wallPresets.at(preset);
        const QString title = presetTitle(preset) + ' ' +
                              leftToRight(QString("%1×%2").arg(sizes.width).arg(sizes.height));
        const QString rules = rulesTitle(rulesOf(preset));
        button->setText(
            QStringList{title, tr("%1 colours").arg(sizes.colours), tr("%1 rules").arg(rules)}.join(
                '\n'));
        button->setAccessibleName(tr("%1, %2 rules").arg(title, rules));
        button->setToolTip(scoringOf(rulesOf(preset)));
        ++preset;
    }
}

void DealPanel::showView(const engines::WallView& view) {
    if (view.origin != origin_)
        showOrigin(view.origin);
    if (takeIfChanged(board_, view.board))
        showBoardsRules(board_->rules);
    namePresets();
    if (takeIfChanged(achievements_, view.achievements))
        showPuzzles(achievements_);
}

void DealPanel::addCommandsTo(QWidget* page) {
    auto* rules = new QMenu(tr("Rules"), this);
    rules->setObjectName("rulesMenu");
    auto* choice = new QActionGroup(rules);
    for (const wall::Rules ruleSet : wall::allRules) {
        QAction* action = choice->addAction(rules->addAction(rulesTitle(ruleSet)));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, ruleSet] { send(this, &WallEngine::setRules, ruleSet); });
    }
    connect(rules, &QMenu::aboutToShow, this,
            [this, rules] { rules->actions().at(ui_->rules->currentIndex())->setChecked(true); });
    addCommands(page, commandsOf(presetButtons()) + commandsOf({ui_->custom, ui_->openPuzzle}));
    addCommands(page, {rules->menuAction(), new ButtonCommand(ui_->clearable)});
}

void DealPanel::askForCustomWall() {
    if (dialog_ == nullptr) {
        dialog_ = new NewWallDialog(this);
        connect(dialog_, &QDialog::accepted, this, [this] {
            emit dealing();
            send(this, &WallEngine::deal, dialog_->recipe());
        });
    }
    dialog_->offer(rulesIn(ui_->rules), ui_->clearable->isEnabled() && ui_->clearable->isChecked());
}

void DealPanel::dealAgain() {
    emit dealing();
    send(this, &WallEngine::dealAgain, ui_->clearable->isChecked());
}

void DealPanel::dealPreset(int preset) {
    const wall::Rules rules = rulesOf(preset);
    showBoardsRules(rules);
    showOrigin(origin_); // the click has toggled its button
    emit dealing();
    send(this, &WallEngine::dealPreset, preset, rules, ui_->clearable->isChecked());
}

void DealPanel::showBoardsRules(wall::Rules rules) {
    showRules(ui_->rules, rules);
    if (!takeIfChanged(rules_, {rules}))
        return;
    // Where a single brick is a move, every wall clears.
    const bool alwaysClears = wall::smallestMove(rules) == 1;
    ui_->clearable->setChecked(alwaysClears || wall::clearingBonus(rules) > 0);
    ui_->clearable->setEnabled(!alwaysClears);
}

void DealPanel::showOrigin(const engines::WallOrigin& origin) {
    if (origin.puzzle > 0 && origin.puzzle != origin_.puzzle)
        ui_->puzzles->setCurrentIndex(origin.puzzle - 1);
    origin_ = origin;
    for (int preset = 0; QAbstractButton * button : presetButtons())
        button->setChecked(origin.preset == preset++);
}

void DealPanel::showPuzzles(const engines::WallAchievements& achievements) {
    for (int number = 1; number <= wall::puzzleCount; ++number) {
        QString text = tr("Puzzle %1");
        if (const auto solved = achievements.solved.find(number);
            solved != achievements.solved.end())
            text = solved->second ? tr("Puzzle %1 ✓ with hints") : tr("Puzzle %1 ✓");
        ui_->puzzles->setItemText(number - 1, text.arg(number));
    }
    if (origin_.puzzle == 0)
        ui_->puzzles->setCurrentIndex(achievements.puzzleAfter(0) - 1);
    ui_->puzzleProgress->setText(
        tr("Puzzles: %1 of %2 solved").arg(achievements.solved.size()).arg(wall::puzzleCount));
}

} // namespace mohreh::gui
