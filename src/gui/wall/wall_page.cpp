#include "gui/wall/wall_page.h"

#include "engines/post.h"
#include "gui/button_command.h"
#include "gui/icons.h"
#include "ui_wall_page.h"

namespace mohreh::gui {

using engines::post;
using engines::WallAdvisor;
using engines::WallEngine;

WallPage::WallPage(WallEngine* engine) : BoardPage(engine), ui_(std::make_unique<Ui::WallPage>()) {
    ui_->setupUi(this);
    setColumns(ui_->tools, ui_->table, ui_->record);
    ui_->moves->alignRight();
    makeHeadline(ui_->score, 1.7);
    ui_->numbers->setIcon(icon("numbers"));
    ui_->edit->setIcon(icon("edit"));
    ui_->robotCard->hide();
    attachZoomButtons(ui_->zoomIn, ui_->zoomOut, ui_->fit);
    connect(ui_->numbers, &QToolButton::toggled, ui_->board, &WallBoard::setNumbered);
    connect(ui_->edit, &QToolButton::toggled, this, &WallPage::setEditing);
    connect(ui_->ending, &EndCard::playAgainRequested, ui_->dealing, &DealPanel::dealAgain);
    connect(ui_->ending, &EndCard::buttonUsed, this, &WallPage::focusBoard);
    connect(ui_->dealing, &DealPanel::dealing, this, [this] {
        ui_->advice->hideValues(); // or the new game would start as one with hints
        focusBoard();
    });
    ui_->dealing->addCommandsTo(this);
    ui_->ending->addCommandsTo(this);
    ui_->advice->addCommandsTo(this);
    addCommands(this, commandsOf({ui_->numbers, ui_->edit}));
    showOrigin({});
    attach(engine);
}

WallPage::~WallPage() = default;

void WallPage::attach(WallEngine* engine) {
    attachEngine(engine, ui_->board);
    ui_->moves->attach(engine);
    ui_->advice->attach(engine);
    ui_->dealing->attach(engine);
    ui_->ending->attach(engine);
    connect(ui_->board, &WallBoard::moveRequested, engine, &WallEngine::play);
    connect(ui_->board, &WallBoard::editRequested, this,
            [this, engine](wall::Cell cell, bool erase) {
                post(engine, &WallEngine::edit, cell,
                     erase ? std::nullopt : std::optional(ui_->brush->currentData().toUInt()));
            });
    connect(engine, &WallEngine::changed, this, &WallPage::showSnapshot);
    connect(engine, &WallEngine::originChanged, this, &WallPage::showOrigin);
    connect(engine, &WallEngine::bestLineLaidOut, ui_->moves, &MovePanel::startPlaying);
    connect(engine->advisor, &WallAdvisor::lineChanged, this,
            [this](const engines::LineAdvice& advice) { ui_->board->setHint(advice.firstMove); });
    connect(engine->advisor, &WallAdvisor::valuesChanged, this,
            [this](const engines::MoveValues& moves) { ui_->board->setValues(moves.values); });
    connect(engine->advisor, &WallAdvisor::reviewChanged, this, &WallPage::showReview);
    connect(engine->records, &engines::WallRecords::changed, this,
            [this](const engines::WallAchievements& achievements) {
                achievements_ = achievements;
                showRecords();
            });
}

void WallPage::startNewGame() {
    ui_->dealing->askForCustomWall();
}

void WallPage::setEditing(bool editing) {
    fillBrushes();
    ui_->brush->setVisible(editing);
    ui_->board->setEditing(editing);
    if (editing)
        ui_->ending->hide();
}

// The wall's first colours, and then new ones whose looks are still free.
void WallPage::fillBrushes() {
    std::map<wall::Colour, wall::Colour> byLook;
    for (const wall::Colour colour : *ui_->board->snapshot().colours)
        byLook.try_emplace(colour % BrickArt::symbolCount, colour);
    ui_->brush->clear();
    for (wall::Colour look = 0; look < BrickArt::symbolCount; ++look) {
        const wall::Colour colour = byLook.try_emplace(look, look).first->second;
        const auto draw = [colour](QPainter& painter, const QRectF& box) {
            BrickArt::drawSample(painter, box, colour);
        };
        ui_->brush->addItem(drawnIcon(draw), QString::number(colour), colour);
    }
}

void WallPage::showSnapshot(const engines::WallSnapshotPtr& snapshot) {
    const bool isAnother = snapshot->gameNumber != ui_->board->snapshot().gameNumber;
    if (isAnother)
        ui_->edit->setChecked(false);
    ui_->board->setSnapshot(snapshot);
    if (isAnother)
        showRecords();
    if (state().game->cursor() < state().game->moveCount()) // there are moves to step through
        ui_->pages->setCurrentWidget(ui_->moves);
    markBetterMove();
    ui_->score->setText(leftToRight(grouped(snapshot->score)));
    ui_->state->setText(stateOf(*snapshot));
    ui_->advice->setGameOver(snapshot->over);
    ui_->robotCard->setVisible(snapshot->robot.has_value());
    if (snapshot->robot)
        ui_->robotCard->showRobot(*snapshot->robot);
}

void WallPage::showOrigin(const engines::WallOrigin& origin) {
    origin_ = origin;
    ui_->goal->setVisible(origin.puzzle > 0);
    ui_->goal->setText(tr("Puzzle %1: reach %2.").arg(origin.puzzle).arg(grouped(origin.goal)));
    showRecords();
}

void WallPage::showRecords() {
    ui_->records->showRecords(achievements_, origin_, ui_->board->snapshot().rules);
}

void WallPage::markBetterMove() {
    const auto next = static_cast<std::size_t>(state().game->cursor());
    if (next < costs_.size() && costs_[next].cost > 0)
        ui_->board->setHint(costs_[next].best);
}

QString WallPage::stateOf(const engines::WallSnapshot& snapshot) {
    const QString left = grouped(snapshot.wall.brickCount());
    if (!snapshot.over)
        return tr("Bricks left: %1").arg(left);
    if (snapshot.wall.empty())
        return snapshot.endScore > 0
                   ? tr("Cleared, with a bonus of %1").arg(grouped(snapshot.endScore))
                   : tr("Cleared");
    if (snapshot.endScore < 0)
        return tr("No move is left. The bricks that remain cost %1.")
            .arg(grouped(-snapshot.endScore));
    return tr("No move is left. Bricks left: %1").arg(left);
}

void WallPage::showReview(const std::vector<wall::MoveCost>& costs) {
    costs_ = costs;
    QList<MoveListModel::Note> notes;
    for (const auto& [cost, proven, best] : costs) {
        const QString tip =
            proven ? tr("This move cost %1. The best was row %2, column %3.")
                   : tr("This move cost about %1. The best found was row %2, column %3.");
        if (cost > 0)
            notes.append({(proven ? "−" : "≈ −") + QString::number(cost),
                          tip.arg(cost).arg(best.row).arg(best.column)});
        else
            notes.append({proven ? "✓" : "≈ ✓",
                          proven ? tr("A best move.") : tr("No better move was found.")});
    }
    ui_->moves->setNotes(notes);
    if (!costs.empty())
        ui_->pages->setCurrentWidget(ui_->moves);
}

} // namespace mohreh::gui
