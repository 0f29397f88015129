#include "gui/wall/wall_page.h"

#include "gui/button_command.h"
#include "gui/icons.h"
#include "gui/wall/wall_names.h"
#include "ui_wall_page.h"

#include <QMenu>

namespace mohreh::gui {

using engines::WallEngine;

WallPage::WallPage(WallEngine* engine) : BoardPage(engine), ui_(std::make_unique<Ui::WallPage>()) {
    ui_->setupUi(this);
    setColumns(new BoardColumns(ui_->table, ui_->tools, {25, 34}, ui_->moves, {24, 32}));
    setBoard(ui_->board);
    ui_->modes->addMode("play", tr("Play"), "play");
    ui_->modes->addMode("walls", tr("Walls"), "wall");
    ui_->modes->addMode("study", tr("Study"), "graph");
    ui_->scoreTitle->setFont(fontOf(TextSize::Heading));
    ui_->goal->setFont(fontOf(TextSize::Heading));
    ui_->score->setFont(fontOf(TextSize::Figure));
    makeQuiet(ui_->deal);
    ui_->goal->hide();
    connect(ui_->modes, &ModeRail::modeChanged, this, &WallPage::showMode);
    connectPlay();
    connectStudy();
    addGameCommands();
    showMode();
    connect(engine, &WallEngine::viewChanged, this, &WallPage::showView);
}

WallPage::~WallPage() = default;

void WallPage::connectPlay() {
    ui_->undoMove->setIcon(icon(isRightToLeft() ? "redo" : "undo"));
    ui_->restart->setIcon(icon("restart"));
    ui_->hint->setIcon(icon("hint"));
    sendOn(ui_->board, &WallBoard::moveRequested, &WallEngine::play);
    sendOn(ui_->undoMove, &QPushButton::clicked, &WallEngine::undo);
    sendOn(ui_->hint, &QPushButton::clicked, &WallEngine::hint);
    connect(ui_->restart, &QPushButton::clicked, this,
            [this] { send(this, &WallEngine::goTo, 0); });
    connect(ui_->dealAgain, &QPushButton::clicked, ui_->dealing, &DealPanel::dealAgain);
    connect(ui_->ending, &EndCard::playAgainRequested, ui_->dealing, &DealPanel::dealAgain);
    connect(ui_->ending, &EndCard::buttonUsed, this, &WallPage::focusBoard);
    connect(ui_->dealing, &DealPanel::dealing, this, [this] {
        ui_->advice->setShowsValues(false); // or the new game would start as one with hints
        if (mode() == Mode::Walls)
            setMode(Mode::Play);
        focusBoard();
    });
}

void WallPage::connectStudy() {
    ui_->moves->alignRight();
    ui_->numbers->setIcon(icon("numbers"));
    ui_->edit->setIcon(icon("edit"));
    ui_->robotCard->hide();
    setZoomButtons(ui_->zoomIn, ui_->zoomOut, ui_->fit);
    connect(ui_->numbers, &QToolButton::toggled, ui_->board, &WallBoard::setNumbered);
    connect(ui_->edit, &QToolButton::toggled, this, &WallPage::setEditing);
    connect(this, &BoardPage::anotherGameCame, this, [this] {
        if (view_.state->cursor() < view_.state->moveCount()) // it has come to be stepped through
            setMode(Mode::Study);
    });
    connect(ui_->advice, &AdvicePanel::wanted, this, [this] { setMode(Mode::Study); });
    connect(ui_->ending, &EndCard::reviewRequested, this, [this] { setMode(Mode::Study); });
    connect(ui_->board, &WallBoard::editRequested, this, [this](wall::Cell cell, bool erase) {
        send(this, &WallEngine::edit, cell,
             erase ? std::nullopt : std::optional(ui_->brush->currentData().toUInt()));
    });
}

void WallPage::addGameCommands() {
    addCommands(this, {ui_->modes->makeMenu()->menuAction()});
    addCommands(this, {new ButtonCommand(ui_->dealAgain, {Qt::Key_N, Qt::Key_F2}),
                       new ButtonCommand(ui_->restart), new ButtonCommand(ui_->hint, {Qt::Key_H})});
    ui_->dealing->addCommandsTo(this);
    ui_->advice->addCommandsTo(this);
    addCommands(this, commandsOf({ui_->numbers, ui_->edit}));
}

WallPage::Mode WallPage::mode() const {
    return static_cast<Mode>(ui_->modes->mode());
}

void WallPage::setMode(Mode mode) {
    switchMode(*ui_->modes, static_cast<int>(mode));
}

void WallPage::showMode() {
    const bool studies = mode() == Mode::Study;
    if (!studies) {
        ui_->edit->setChecked(false);
        ui_->advice->setShowsValues(false);
    }
    ui_->playing->setVisible(mode() == Mode::Play);
    ui_->dealing->setVisible(mode() == Mode::Walls);
    ui_->studying->setVisible(studies);
    columns()->setMoves(studies ? BoardColumns::Moves::Shown : BoardColumns::Moves::LeftOut);
}

void WallPage::showDeal() {
    const engines::WallOrigin& origin = view_.origin;
    const bool isPuzzle = origin.puzzle > 0;
    ui_->goal->setVisible(isPuzzle);
    ui_->goal->setText(tr("Puzzle %1: reach %2.").arg(origin.puzzle).arg(grouped(origin.goal)));
    QStringList sentences{
        tr("%1 rules: %2").arg(rulesTitle(view_.board->rules), scoringOf(view_.board->rules))};
    if (origin.preset)
        sentences.prepend(
            tr("%1 wall, deal %2.").arg(presetTitle(*origin.preset)).arg(origin.seed));
    else if (origin.seed != 0)
        sentences.prepend(tr("Deal %1.").arg(origin.seed));
    ui_->deal->setText(sentences.join('\n'));
    ui_->dealAgain->setText(isPuzzle ? tr("Next puzzle") : tr("Deal a wall"));
    // In a game the next step is on the board, and after it on the card.
    ui_->dealAgain->setPrimary(!origin.isDealt() && view_.state->cursor() == 0);
    ui_->undoMove->setEnabled(view_.canUndo);
    ui_->restart->setEnabled(view_.state->cursor() > 0);
    ui_->hint->setEnabled(!view_.board->over);
}

void WallPage::showView(const engines::WallView& view) {
    const engines::WallView before = std::exchange(view_, view);
    showGame(view);
    ui_->moves->showView(view);
    ui_->advice->showView(view);
    ui_->dealing->showView(view);
    ui_->ending->showView(view);
    showDeal();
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
    if (editing) {
        ui_->ending->hide();
        setMode(Mode::Study);
    }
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
}

WallSettings WallPage::settings() const {
    return {columns()->widths(), ui_->modes->modeName(), ui_->numbers->isChecked(),
            ui_->advice->showsValues()};
}

void WallPage::storeSettings(QSettings& stored) const {
    writeSettings(stored, settings());
}

void WallPage::restoreSettings(const QSettings& stored) {
    const WallSettings wanted = readSettings(stored, settings());
    columns()->setWidths(wanted.widths);
    ui_->modes->setModeNamed(wanted.mode);
    ui_->numbers->setChecked(wanted.showsNumbers);
    ui_->advice->setShowsValues(wanted.showsValues);
}

} // namespace mohreh::gui
