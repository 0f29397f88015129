#include "gui/chess/chess_page.h"

#include "engines/post.h"
#include "gui/chess/piece_art.h"
#include "gui/icons.h"
#include "ui_chess_page.h"

namespace mohreh::gui {

using chess::Color;
using chess::Sort;
using engines::ChessEngine;
using Tool = ChessBoard::Tool;

ChessPage::ChessPage(QWidget* parent) : BoardPage(parent), ui_(std::make_unique<Ui::ChessPage>()) {
    ui_->setupUi(this);
    setFocusProxy(ui_->board);
    const auto addTool = [this](QToolButton* button, const QIcon& picture, Tool tool) {
        button->setIcon(picture);
        connect(button, &QToolButton::toggled, this, [this, tool](bool on) {
            if (on)
                ui_->board->setTool(tool);
        });
    };
    addTool(ui_->moveTool, icon("move"), Tool::Move);
    addTool(ui_->whiteTool, pieceIcon(Sort::Pawn, Color::White), Tool::AddWhite);
    addTool(ui_->blackTool, pieceIcon(Sort::Pawn, Color::Black), Tool::AddBlack);
    addTool(ui_->removeTool, icon("remove"), Tool::Remove);
    attachZoomButtons(ui_->zoomIn, ui_->zoomOut, ui_->fit);
    ui_->whiteKing->setIcon(pieceIcon(Sort::King, Color::White));
    ui_->blackKing->setIcon(pieceIcon(Sort::King, Color::Black));
    connect(ui_->whiteKing, &QToolButton::clicked, this,
            [this] { ui_->board->goTo(ui_->board->snapshot().white.position); });
    connect(ui_->blackKing, &QToolButton::clicked, this,
            [this] { ui_->board->goTo(ui_->board->snapshot().black.position); });
}

ChessPage::~ChessPage() = default;

void ChessPage::attach(ChessEngine* engine) {
    attachEngine(engine);
    ui_->moves->attach(engine);
    connect(ui_->board, &ChessBoard::operationRequested, engine, &ChessEngine::perform);
    connect(ui_->operation, &QLineEdit::returnPressed, this, [this, engine] {
        engines::post(engine, &ChessEngine::performLine, ui_->operation->text());
    });
    connect(engine, &ChessEngine::lineAccepted, ui_->operation, &QLineEdit::clear);
    connect(engine, &ChessEngine::changed, this, &ChessPage::showSnapshot);
    connect(ui_->moves, &MovePanel::picked, engine, &ChessEngine::locate);
    connect(engine, &ChessEngine::located, this, [this](chess::Position square) {
        if (!ui_->board->view().shows(square) || ui_->board->view().scale() < 8)
            ui_->board->goTo(square);
    });
}

void ChessPage::zoom(Zoom how) {
    if (how == Zoom::Fit)
        ui_->board->fitAll();
    else
        ui_->board->zoomBy(how == Zoom::In ? 1.5 : 1 / 1.5);
}

void ChessPage::showSnapshot(const engines::ChessSnapshotPtr& snapshot) {
    ui_->board->setSnapshot(snapshot);
    if (snapshot->newGame)
        ui_->moveTool->setChecked(true);
    const bool whiteMated = !snapshot->white.matingPawns.empty();
    const bool blackMated = !snapshot->black.matingPawns.empty();
    ui_->whiteState->setText((whiteMated ? tr("White is mated") : tr("White is not mated")) + '\n' +
                             nameOf(snapshot->white.position));
    ui_->blackState->setText((blackMated ? tr("Black is mated") : tr("Black is not mated")) + '\n' +
                             nameOf(snapshot->black.position));
    if (whiteMated == blackMated)
        ui_->result->setText(whiteMated ? tr("Both kings are mated") : tr("No winner yet"));
    else
        ui_->result->setText(whiteMated ? tr("Black wins") : tr("White wins"));
}

} // namespace mohreh::gui
