#include "gui/wall/advice_panel.h"

#include "gui/button_command.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/page.h"
#include "ui_advice_panel.h"

namespace mohreh::gui {

using engines::WallEngine;
using Phase = engines::LineAdvice::Phase;

AdvicePanel::AdvicePanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::AdvicePanel>()) {
    ui_->setupUi(this);
    ui_->values->setIcon(icon("values"));
    ui_->review->setIcon(icon("review"));
    ui_->searchJob->setRunButton(ui_->solve, tr("Stop"));
    ui_->reviewJob->setRunButton(ui_->review);
    sendOn(ui_->searchJob, &JobBar::runRequested, &WallEngine::solve);
    sendOn(ui_->reviewJob, &JobBar::runRequested, &WallEngine::review);
    sendOn(ui_->values, &QPushButton::toggled, &WallEngine::showValues);
    sendOn(ui_->follow, &QPushButton::clicked, &WallEngine::followBestLine);
    for (const QPushButton* button :
         QList<QPushButton*>{ui_->solve, ui_->values, ui_->review, ui_->follow})
        connect(button, &QPushButton::clicked, this, &AdvicePanel::wanted);
    showLine({});
    showValues({});
    showReview({});
}

AdvicePanel::~AdvicePanel() = default;

void AdvicePanel::showView(const engines::WallView& view) {
    ui_->searchJob->showStatus(view.searching);
    ui_->reviewJob->showStatus(view.reviewing);
    ui_->solve->setEnabled(!view.board->over);
    if (takeIfChanged(advice_.line, view.advice.line))
        showLine(*advice_.line);
    if (takeIfChanged(advice_.values, view.advice.values))
        showValues(*advice_.values);
    if (takeIfChanged(advice_.costs, view.advice.costs))
        showReview(*advice_.costs);
    if (view.searching.isRunning())
        ui_->plot->setCourse(advice_.line->course, view.searching.seconds);
}

void AdvicePanel::addCommandsTo(QWidget* page) {
    addCommands(page, commandsOf({ui_->solve, ui_->follow, ui_->values, ui_->review}));
}

bool AdvicePanel::showsValues() const {
    return ui_->values->isChecked();
}

void AdvicePanel::setShowsValues(bool shown) {
    ui_->values->setChecked(shown);
}

void AdvicePanel::showLine(const engines::LineAdvice& advice) {
    ui_->plot->setVisible(advice.phase != Phase::None);
    ui_->lineState->setVisible(advice.phase != Phase::None);
    ui_->follow->setVisible(advice.phase == Phase::Found);
    ui_->follow->setEnabled(advice.phase == Phase::Found);
    ui_->plot->setCourse(advice.course, 0);
    if (advice.course.empty())
        return ui_->lineState->setText(tr("Searching…"));
    const wall::SearchStatus& now = advice.course.back();
    ui_->lineState->setText(
        now.optimal()
            ? tr("Best: %1\nProven").arg(grouped(now.score))
            : tr("Best so far: %1\nAt most %2").arg(grouped(now.score), grouped(now.bound)));
}

void AdvicePanel::showValues(const engines::MoveValues& values) {
    const auto proven = std::ranges::count_if(
        values.values, [](const wall::MoveValue& move) { return move.value.proven; });
    const bool shown = values.searching || !values.values.empty();
    ui_->valuesState->setVisible(shown);
    if (!shown)
        return ui_->valuesState->clear();
    ui_->valuesState->setText(
        values.searching ? tr("Valuing: %1 of %2 proven (=)…").arg(proven).arg(values.values.size())
                         : tr("Every value is proven (=)."));
}

void AdvicePanel::showReview(const std::vector<wall::MoveCost>& costs) {
    wall::Score total = 0;
    bool proven = true;
    for (const wall::MoveCost& move : costs) {
        total += move.cost;
        proven = proven && move.proven;
    }
    ui_->reviewState->setVisible(!costs.empty());
    ui_->reviewState->setText(
        (proven ? tr("The moves cost %1 in all.") : tr("The moves cost about %1 in all."))
            .arg(grouped(total)));
}

} // namespace mohreh::gui
