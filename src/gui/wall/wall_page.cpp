#include "gui/wall/wall_page.h"

#include "gui/button_command.h"
#include "gui/icons.h"
#include "ui_wall_page.h"

namespace mohreh::gui {

using engines::WallEngine;

WallPage::WallPage(WallEngine* engine) : BoardPage(engine), ui_(std::make_unique<Ui::WallPage>()) {
    ui_->setupUi(this);
    setColumns(new BoardColumns(ui_->table, ui_->tools, {24, 32}, ui_->record, {25, 32}));
    setBoard(ui_->board);
    ui_->moves->alignRight();
    ui_->score->setFont(fontOf(TextSize::Title));
    ui_->numbers->setIcon(icon("numbers"));
    ui_->edit->setIcon(icon("edit"));
    ui_->robotCard->hide();
    setZoomButtons(ui_->zoomIn, ui_->zoomOut, ui_->fit);
    connect(ui_->numbers, &QToolButton::toggled, ui_->board, &WallBoard::setNumbered);
    connect(ui_->edit, &QToolButton::toggled, this, &WallPage::setEditing);
    connect(ui_->ending, &EndCard::playAgainRequested, ui_->dealing, &DealPanel::dealAgain);
    connect(ui_->ending, &EndCard::buttonUsed, this, &WallPage::focusBoard);
    connect(ui_->dealing, &DealPanel::dealing, this, [this] {
        ui_->advice->setShowsValues(false); // or the new game would start as one with hints
        focusBoard();
    });
    ui_->dealing->addCommandsTo(this);
    ui_->ending->addCommandsTo(this);
    ui_->advice->addCommandsTo(this);
    addCommands(this, commandsOf({ui_->numbers, ui_->edit}));
    ui_->goal->hide();
    connect(engine, &WallEngine::viewChanged, this, &WallPage::showView);
    sendOn(ui_->board, &WallBoard::moveRequested, &WallEngine::play);
    connect(ui_->board, &WallBoard::editRequested, this, [this](wall::Cell cell, bool erase) {
        send(this, &WallEngine::edit, cell,
             erase ? std::nullopt : std::optional(ui_->brush->currentData().toUInt()));
    });
}

WallPage::~WallPage() = default;

void WallPage::showView(const engines::WallView& view) {
    const engines::WallView before = std::exchange(view_, view);
    showGame(view);
    ui_->moves->showView(view);
    ui_->advice->showView(view);
    ui_->dealing->showView(view);
    ui_->ending->showView(view);
    ui_->goal->setVisible(view.origin.puzzle > 0);
    ui_->goal->setText(
        tr("Puzzle %1: reach %2.").arg(view.origin.puzzle).arg(grouped(view.origin.goal)));
    if (view.board != before.board)
        showSnapshot(view.board);
    if (view.advice.values != before.advice.values)
        ui_->board->setValues(view.advice.values->values);
    if (view.advice.line != before.advice.line)
        ui_->board->setHint(view.advice.line->firstMove);
    if (view.advice.costs != before.advice.costs)
        showReview(*view.advice.costs);
    if (view.board != before.board)
        markBetterMove();
    if (view.gameNumber != before.gameNumber || view.origin != before.origin ||
        view.achievements != before.achievements)
        ui_->records->showRecords(view.achievements, view.origin, view.board->rules);
    if (view.startsReplay)
        ui_->moves->startPlaying();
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
    if (view_.state->cursor() < view_.state->moveCount()) // there are moves to step through
        ui_->pages->setCurrentWidget(ui_->moves);
    ui_->score->setText(leftToRight(grouped(snapshot->score)));
    ui_->state->setText(stateOf(*snapshot));
    ui_->robotCard->setVisible(snapshot->robot.has_value());
    if (snapshot->robot)
        ui_->robotCard->showRobot(*snapshot->robot);
}

void WallPage::markBetterMove() {
    const auto next = static_cast<std::size_t>(view_.state->cursor());
    const std::vector<wall::MoveCost>& costs = *view_.advice.costs;
    if (next < costs.size() && costs[next].cost > 0)
        ui_->board->setHint(costs[next].best);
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

WallSettings WallPage::settings() const {
    return {columns()->widths(), currentTabOf(ui_->pages), ui_->numbers->isChecked(),
            ui_->advice->showsValues()};
}

void WallPage::storeSettings(QSettings& stored) const {
    writeSettings(stored, settings());
}

void WallPage::restoreSettings(const QSettings& stored) {
    const WallSettings wanted = readSettings(stored, settings());
    columns()->setWidths(wanted.widths);
    setCurrentTab(ui_->pages, wanted.tab);
    ui_->numbers->setChecked(wanted.showsNumbers);
    ui_->advice->setShowsValues(wanted.showsValues);
}

} // namespace mohreh::gui
