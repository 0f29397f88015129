#include "gui/othello/analyse_panel.h"

#include "engines/othello/othello_engine.h"
#include "gui/icons.h"
#include "gui/othello/details_dialog.h"
#include "gui/othello/disc_art.h"
#include "gui/othello/othello_board.h"
#include "gui/page.h"
#include "ui_analyse_panel.h"

#include <QMenu>

namespace mohreh::gui {

using engines::OthelloEngine;
using othello::Side;

AnalysePanel::AnalysePanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::AnalysePanel>()) {
    ui_->setupUi(this);
    for (const auto& [action, name] : {std::pair(ui_->showValues, "values"),
                                       {ui_->showStable, "stable"},
                                       {ui_->editPosition, "edit"},
                                       {ui_->rotateBoard, "rotate"},
                                       {ui_->mirrorBoard, "mirror"},
                                       {ui_->editDetails, "details"}})
        action->setIcon(icon(name));
    ui_->values->setDefaultAction(ui_->showValues);
    ui_->edit->setDefaultAction(ui_->editPosition);
    auto* more = new QMenu(this);
    more->addActions({ui_->deepenFromHere, ui_->showStable, ui_->rotateBoard, ui_->mirrorBoard,
                      ui_->editDetails, ui_->showContestAnswer, ui_->beside->command()});
    connect(ui_->beside, &BesidePanel::programChosen, this, &AnalysePanel::wanted);
    connect(ui_->showContestAnswer, &QAction::toggled, ui_->contestAnswer, &QWidget::setVisible);
    ui_->more->setMenu(more);
    ui_->more->setIcon(icon("more"));
    ui_->bestMove->setIcon(icon("hint"));
    ui_->darkBrush->setIcon(discIcon(Side::Dark));
    ui_->lightBrush->setIcon(discIcon(Side::Light));
    ui_->emptyBrush->setIcon(icon("remove"));
    ui_->clear->setIcon(icon("clear"));
    sendOn(ui_->bestMove, &QToolButton::clicked, &OthelloEngine::hint);
    sendOn(ui_->showValues, &QAction::toggled, &OthelloEngine::showValues);
    sendOn(ui_->showOutcomes, &QAction::toggled, &OthelloEngine::showOutcomesOnly);
    connect(ui_->deepenFromHere, &QAction::triggered, this, [this] {
        emit wanted();
        ui_->showValues->setChecked(true);
        send(this, &OthelloEngine::deepenFromHere);
    });
    connect(ui_->editDetails, &QAction::triggered, this, [this] { editDetails(false); });
    connect(ui_->addToMyGames, &QAction::triggered, this, [this] { editDetails(true); });
    for (const QAction* action : {ui_->showValues, ui_->editPosition}) {
        connect(action, &QAction::triggered, this, [this](bool isOn) {
            if (isOn)
                emit wanted();
        });
    }
    connect(ui_->reviewPanel, &ReviewPanel::started, this, &AnalysePanel::wanted);
}

AnalysePanel::~AnalysePanel() = default;

void AnalysePanel::attach(OthelloBoard* board) {
    connect(ui_->showStable, &QAction::toggled, board, &OthelloBoard::showStable);
    connect(ui_->rotateBoard, &QAction::triggered, board, [board] { board->turnView(5); });
    connect(ui_->mirrorBoard, &QAction::triggered, board, [board] { board->turnView(1); });
    connect(ui_->reviewPanel, &ReviewPanel::nextMoveChanged, board,
            &OthelloBoard::setNextMoveReview);
    connect(ui_->beside, &BesidePanel::differenceShown, board,
            [board](const std::vector<int>& cells) {
                othello::Squares squares = 0;
                for (const othello::Square square : cells)
                    squares |= othello::only(square);
                board->markSquares(cells.empty() ? std::nullopt : std::optional(squares));
            });
    connectEditor(board);
}

void AnalysePanel::connectEditor(OthelloBoard* board) {
    using Disc = std::optional<Side>;
    sendOn(ui_->editPosition, &QAction::triggered, &OthelloEngine::setEditing);
    connect(board, &OthelloBoard::painted, this, [this](othello::Square square, bool erased) {
        const Disc brush = ui_->darkBrush->isChecked() ? Side::Dark : Side::Light;
        send(this, &OthelloEngine::putDiscs, othello::only(square),
             erased || ui_->emptyBrush->isChecked() ? Disc() : brush);
    });
    connect(ui_->clear, &QToolButton::clicked, this,
            [this] { send(this, &OthelloEngine::putDiscs, ~othello::Squares{0}, Disc()); });
    connect(ui_->toMove, &QComboBox::activated, this, [this](int index) {
        send(this, &OthelloEngine::setSideToMove, static_cast<Side>(index));
    });
}

ReviewPanel* AnalysePanel::review() const {
    return ui_->reviewPanel;
}

BesidePanel* AnalysePanel::beside() const {
    return ui_->beside;
}

QList<QAction*> AnalysePanel::studyCommands() const {
    return QList{ui_->showValues, ui_->showOutcomes} + ui_->reviewPanel->makeCommands();
}

QList<QAction*> AnalysePanel::detailsCommands() const {
    return {ui_->addToMyGames, ui_->editDetails};
}

QList<QAction*> AnalysePanel::boardCommands() const {
    return {ui_->editPosition, ui_->deepenFromHere, ui_->showStable,
            ui_->rotateBoard,  ui_->mirrorBoard,    ui_->beside->command()};
}

void AnalysePanel::showContestAnswer() {
    ui_->showContestAnswer->setChecked(true);
}

void AnalysePanel::hideValues() {
    ui_->showContestAnswer->setChecked(false);
    ui_->showValues->setChecked(false);
}

void AnalysePanel::editDetails(bool adding) {
    if (!view_.state)
        return;
    using Keeping = DetailsDialog::Keeping;
    auto* dialog = new DetailsDialog(this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, gameNumber = view_.gameNumber] {
        send(this, &OthelloEngine::setDetails, gameNumber, dialog->details(),
             dialog->wantsKeeping());
    });
    Keeping keeping = adding ? Keeping::ToBeAdded : Keeping::Elsewhere;
    if (view_.inMyGames)
        keeping = Keeping::InMyGames;
    dialog->offer(detailsOf(*view_.game().tree()),
                  view_.importing.ownNames + QStringList{view_.nextMatch.name}, keeping);
}

void AnalysePanel::showView(const engines::OthelloView& view) {
    if (view.board != view_.board) {
        ui_->editPosition->setChecked(view.board.editing);
        ui_->editor->setVisible(view.board.editing);
        const QString counts = QString("%1 %2")
                                   .arg(std::popcount(view.board.board.dark))
                                   .arg(std::popcount(view.board.board.light));
        ui_->contestAnswer->say(
            Tone::Plain,
            tr("After these moves, the problem’s answer is %1: Black’s discs, then White’s.")
                .arg(leftToRight(counts)));
        ui_->reviewPanel->setVisible(!view.board.editing);
        ui_->toMove->setCurrentIndex(static_cast<int>(view.board.board.toMove));
    }
    view_ = view;
    ui_->reviewPanel->showView(view);
    ui_->bestMove->setEnabled(view.allowed.hint);
    ui_->showValues->setEnabled(view.allowed.values);
    ui_->deepenFromHere->setEnabled(view.allowed.values && !view.game().board().isOver());
    ui_->showStable->setEnabled(view.allowed.stableDiscs);
    ui_->editPosition->setEnabled(view.allowed.editPosition);
    ui_->editDetails->setEnabled(view.allowed.annotate);
    ui_->addToMyGames->setEnabled(view.allowed.annotate && !view.inMyGames);
}

AnalysisChoices AnalysePanel::choices() const {
    return {ui_->showValues->isChecked(), ui_->showStable->isChecked(),
            ui_->showOutcomes->isChecked()};
}

void AnalysePanel::setChoices(const AnalysisChoices& choices) {
    ui_->showValues->setChecked(choices.showsValues);
    ui_->showStable->setChecked(choices.showsStable);
    ui_->showOutcomes->setChecked(choices.showsOutcomes);
}

} // namespace mohreh::gui
