#include "gui/chess/chess_page.h"

#include "engines/seeds.h"
#include "gui/button_command.h"
#include "gui/chess/piece_art.h"
#include "gui/file_dialogs.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "ui_chess_page.h"

namespace mohreh::gui {

using chess::AreaEdit;
using chess::Color;
using chess::Sort;
using engines::ChessEngine;
using Tool = ChessBoard::Tool;

ChessPage::ChessPage(ChessEngine* engine, engines::ProgramBeside* beside)
    : BoardPage(engine), ui_(std::make_unique<Ui::ChessPage>()) {
    ui_->setupUi(this);
    setColumns(new BoardColumns(ui_->board, ui_->tools, {19, 32}, ui_->script, {32, 42}));
    setBoard(ui_->board);
    ui_->moves->keepLeftToRight();
    connect(ui_->tryExample, &QPushButton::clicked, this,
            [this] { emit exampleRequested("mates.chess"); });
    connect(ui_->startOver, &QToolButton::clicked, this, &ChessPage::startNewGame);
    ui_->startOver->setIcon(icon("new"));
    makeQuiet(ui_->howToPlay);
    for (QLabel* title : {ui_->changeTitle, ui_->lookTitle}) {
        title->setFont(fontOf(TextSize::Heading));
        title->setContentsMargins(0, space::usual, 0, 0);
    }
    ui_->beside->attach(beside);
    ui_->chooseProgram->setDefaultAction(ui_->beside->command());
    addCommands(this, commandsOf({ui_->tryExample}) << ui_->beside->command());
    addCommands(this, {});
    keepLeftToRight(ui_->goTo);

    const auto addTool = [this](QToolButton* button, const QIcon& picture, Tool tool, Qt::Key key) {
        button->setIcon(picture);
        addAction(new ButtonCommand(button, {key}));
        connect(button, &QToolButton::toggled, this, [this, tool](bool on) {
            if (on)
                ui_->board->setTool(tool);
        });
    };
    addTool(ui_->moveTool, icon("move"), Tool::Move, Qt::Key_M);
    addTool(ui_->whiteTool, pieceIcon(Sort::Pawn, Color::White), Tool::AddWhite, Qt::Key_W);
    addTool(ui_->blackTool, pieceIcon(Sort::Pawn, Color::Black), Tool::AddBlack, Qt::Key_B);
    addTool(ui_->removeTool, icon("remove"), Tool::Remove, Qt::Key_R);
    addTool(ui_->selectTool, icon("select"), Tool::Select, Qt::Key_S);
    setZoomButtons(ui_->zoomIn, ui_->zoomOut, ui_->fit);
    for (const auto& [button, color] :
         {std::pair(ui_->whiteKing, Color::White), {ui_->blackKing, Color::Black}}) {
        button->setIcon(pieceIcon(Sort::King, color));
        connect(button, &QToolButton::clicked, this,
                [this, whose = color] { ui_->board->goTo(ui_->board->board().king(whose)); });
    }
    ui_->fillWhite->setIcon(ui_->whiteTool->icon());
    ui_->fillBlack->setIcon(ui_->blackTool->icon());
    ui_->scatterCount->setMaximum(AreaEdit::mostPawns);
    ui_->moves->setLinesPerRow(2);
    ui_->scatter->setIcon(icon("scatter"));
    ui_->clearArea->setIcon(icon("clear"));
    addCommands(this, commandsOf({ui_->fillWhite, ui_->fillBlack, ui_->scatter, ui_->clearArea}));
    addCommands(this, commandsOf({ui_->whiteKing, ui_->blackKing}));
    addCommands(this, commandsOf({ui_->runToEvent, ui_->runToEnd, ui_->exportTest}));
    connect(ui_->board, &ChessBoard::areaChanged, this, &ChessPage::showArea);
    showArea();
    connectAreaEdits();
    connectScript();
    connect(engine, &ChessEngine::viewChanged, this, &ChessPage::showView);
    sendOn(ui_->board, &ChessBoard::operationRequested, &ChessEngine::perform);
    connect(ui_->goTo, &QLineEdit::returnPressed, this,
            [this] { send(this, &ChessEngine::locateText, ui_->goTo->text()); });
}

ChessPage::~ChessPage() = default;

void ChessPage::showView(const engines::ChessView& view) {
    showGame(view);
    ui_->moves->showView(view);
    ui_->job->showStatus(view.working);
    ui_->tryExample->setPrimary(view.state->moveCount() == 0);
    if (takeIfChanged(snapshot_, view.board))
        showSnapshot(*snapshot_);
    if (view.news.lineAccepted)
        ui_->operation->clear();
    if (const auto& place = view.news.toReveal)
        ui_->board->reveal(place->area, place->centred);
}

void ChessPage::connectAreaEdits() {
    using Kind = AreaEdit::Kind;
    for (const auto& [button, kind] : {std::pair(ui_->fillWhite, Kind::FillWhite),
                                       {ui_->fillBlack, Kind::FillBlack},
                                       {ui_->scatter, Kind::Scatter},
                                       {ui_->clearArea, Kind::Clear}}) {
        connect(button, &QToolButton::clicked, this, [this, how = kind] {
            if (ui_->scatterCount->hasFocus()) // or it would take Ctrl+Z
                ui_->board->setFocus();
            send(this, &ChessEngine::performEdit,
                 AreaEdit{how, *ui_->board->area(),
                          static_cast<std::size_t>(ui_->scatterCount->value()),
                          engines::freshSeed()});
        });
    }
}

void ChessPage::connectScript() {
    sendOn(ui_->moves, &MovePanel::picked, &ChessEngine::locate);
    connect(ui_->operation, &QLineEdit::returnPressed, this,
            [this] { send(this, &ChessEngine::performLine, ui_->operation->text()); });
    sendOn(ui_->runToEvent, &QToolButton::clicked, &ChessEngine::runToEvent);
    connect(ui_->runToEnd, &QToolButton::clicked, this,
            [this] { send(this, &ChessEngine::goTo, std::numeric_limits<int>::max()); });
    connect(ui_->exportTest, &QToolButton::clicked, this, [this] {
        const QString path =
            askForSavePath(this, tr("Export as a Python test"), "test_game.py", {"Python (*.py)"});
        if (!path.isEmpty())
            send(this, &ChessEngine::exportPythonTest,
                 path.endsWith(".py", Qt::CaseInsensitive) ? path : path + ".py");
    });
}

void ChessPage::showArea() {
    const auto& area = ui_->board->area();
    const auto text = [](absl::uint128 squares) {
        return QString::number(static_cast<double>(squares), 'g', 7);
    };
    ui_->areaBar->setEnabled(area.has_value());
    ui_->areaBar->setVisible(area || ui_->selectTool->isChecked());
    ui_->areaSize->setFullText(area
                                   ? leftToRight(text(area->width()) + " × " + text(area->height()))
                                   : tr("Drag over the board"));
}

void ChessPage::showSnapshot(const engines::ChessSnapshot& snapshot) {
    if (snapshot.gameNumber != ui_->board->gameNumber())
        ui_->moveTool->setChecked(true);
    ui_->board->setSnapshot(snapshot);
    const bool whiteMated = snapshot.board.isMate(Color::White);
    const bool blackMated = snapshot.board.isMate(Color::Black);
    ui_->whiteState->setText((whiteMated ? tr("White is mated") : tr("White is not mated")) + '\n' +
                             nameOf(snapshot.board.king(Color::White)));
    ui_->blackState->setText((blackMated ? tr("Black is mated") : tr("Black is not mated")) + '\n' +
                             nameOf(snapshot.board.king(Color::Black)));
    if (whiteMated == blackMated)
        ui_->result->setText(whiteMated ? tr("Both kings are mated") : tr("No winner yet"));
    else
        ui_->result->setText(whiteMated ? tr("Black wins") : tr("White wins"));
    ui_->pawnCount->setText(
        tr("Pawns: %1").arg(grouped(static_cast<qint64>(snapshot.board.pawns().size()))));
}

ChessSettings ChessPage::settings() const {
    return {columns()->widths(), ui_->scatterCount->value()};
}

void ChessPage::storeSettings(QSettings& stored) const {
    writeSettings(stored, settings());
}

void ChessPage::restoreSettings(const QSettings& stored) {
    const ChessSettings wanted = readSettings(stored, settings());
    columns()->setWidths(wanted.widths);
    ui_->scatterCount->setValue(wanted.pawnsToScatter);
}

} // namespace mohreh::gui
