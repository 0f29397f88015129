#include "gui/othello/othello_page.h"

#include "gui/button_command.h"
#include "gui/file_dialogs.h"
#include "gui/icons.h"
#include "gui/othello/details_dialog.h"
#include "gui/othello/disc_art.h"
#include "gui/othello/line_view.h"
#include "gui/othello/new_game_dialog.h"
#include "gui/othello/reasons_label.h"
#include "gui/othello/share_menu.h"
#include "gui/question.h"
#include "ui_othello_page.h"

#include <QShortcut>

namespace mohreh::gui {

using engines::OthelloEngine;
using othello::Side;

OthelloPage::OthelloPage(OthelloEngine* engine)
    : BoardPage(engine), ui_(std::make_unique<Ui::OthelloPage>()) {
    ui_->setupUi(this);
    setColumns(ui_->tools, ui_->board, ui_->side);
    setBoard(ui_->board);
    setUpWidgets();
    addGameCommands();
    connect(ui_->games, &GamesPanel::shownChanged, this, &OthelloPage::arrangeTools);
    connect(ui_->showPractice, &QAction::toggled, this, &OthelloPage::arrangeTools);
    connect(ui_->games, &GamesPanel::anotherListOpened, this,
            [this] { ui_->showPractice->setChecked(false); });
    arrangeTools();
    acceptTypedMoves();
    connect(ui_->showStable, &QAction::toggled, ui_->board, &OthelloBoard::showStable);
    connect(ui_->rotateBoard, &QAction::triggered, this, [this] { ui_->board->turnView(5); });
    connect(ui_->mirrorBoard, &QAction::triggered, this, [this] { ui_->board->turnView(1); });
    connect(ui_->study, &StudyPanel::nextMoveReviewChanged, ui_->board,
            &OthelloBoard::setNextMoveReview);
    for (const ReasonsLabel* label : findChildren<ReasonsLabel*>())
        connect(label, &ReasonsLabel::pointedAt, ui_->board, &OthelloBoard::markSquares);
    for (const LineView* line : findChildren<LineView*>())
        connect(line, &LineView::pointedAt, ui_->board, &OthelloBoard::preview);
    connectPlay();
    connectEditor();
    connectOwnFiles();
    connect(engine, &OthelloEngine::viewChanged, this, &OthelloPage::showView);
    ui_->games->ask(); // the engine may still have an earlier window's order
}

OthelloPage::~OthelloPage() = default;

void OthelloPage::setUpWidgets() {
    ui_->darkBrush->setIcon(discIcon(Side::Dark));
    ui_->lightBrush->setIcon(discIcon(Side::Light));
    ui_->emptyBrush->setIcon(icon("remove"));
    for (const auto& [button, action, name] : {std::tuple(ui_->newMatch, ui_->askForMatch, "new"),
                                               {ui_->rematch, ui_->playRematch, "rematch"},
                                               {ui_->resign, ui_->resignGame, "resign"},
                                               {ui_->details, ui_->editDetails, "details"},
                                               {ui_->hint, ui_->giveHint, "hint"},
                                               {ui_->moveNow, ui_->makeMoveNow, "play"},
                                               {ui_->values, ui_->showValues, "values"},
                                               {ui_->stable, ui_->showStable, "stable"},
                                               {ui_->edit, ui_->editPosition, "edit"},
                                               {ui_->rotate, ui_->rotateBoard, "rotate"},
                                               {ui_->myGames, ui_->listMyGames, "list"},
                                               {ui_->practise, ui_->showPractice, "cards"}}) {
        action->setIcon(icon(name));
        button->setDefaultAction(action);
    }
    ui_->clear->setIcon(icon("clear"));
    ui_->mirrorBoard->setIcon(icon("mirror"));
}

// The exercises take the place of the list, since the panel has no room for both.
void OthelloPage::arrangeTools() {
    const bool practising = ui_->showPractice->isChecked();
    const bool listing = !practising && !ui_->games->isHidden();
    ui_->practice->setVisible(practising);
    ui_->listArea->setVisible(listing);
    columns()->widenTools(listing);
}

// As shortcuts, they work wherever the focus is, except in a text field.
void OthelloPage::acceptTypedMoves() {
    for (int i = 0; i < 8; ++i) {
        auto* file = new QShortcut(this);
        file->setKeys({Qt::Key_A + i, Qt::SHIFT | static_cast<Qt::Key>(Qt::Key_A + i)});
        auto* rank = new QShortcut(Qt::Key_1 + i, this);
        // With Shift, a letter matches both of its forms.
        for (const auto signal : {&QShortcut::activated, &QShortcut::activatedAmbiguously}) {
            connect(file, signal, this, [this, i] { ui_->board->typeFile(i); });
            connect(rank, signal, this, [this, i] { ui_->board->typeRank(i); });
        }
    }
}

QMenu* OthelloPage::makeMenu(const QString& title, const char* name) {
    auto* menu = new QMenu(title, this);
    menu->setObjectName(name);
    return menu;
}

void OthelloPage::addGameCommands() {
    addCommands(this, {new ButtonCommand(ui_->playComputer), ui_->askForMatch, ui_->playRematch,
                       ui_->resignGame, ui_->emptyBoard, ui_->randomOpening});
    addCommands(this, {ui_->giveHint, ui_->makeMoveNow, ui_->showValues, ui_->showOutcomes});
    ui_->study->addCommandsTo(this);
    addCommands(this, {ui_->listMyGames, ui_->addToMyGames, ui_->editDetails, ui_->openFolder});

    QMenu* practise = makeMenu(tr("&Practise"), "practiseMenu");
    practise->addAction(ui_->showPractice);
    ui_->practice->addCommandsTo(practise);
    ui_->exercise->addCommandsTo(practise);
    QMenu* board = makeMenu(tr("&Board"), "boardMenu");
    board->addActions({ui_->editPosition, ui_->showStable, ui_->rotateBoard, ui_->mirrorBoard});
    share_ = new ShareMenu(*this, *ui_->board);
    addCommands(this, {practise->menuAction(), board->menuAction(), share_->menuAction()});
}

QStringList OthelloPage::fileFilters() const {
    return {tr("SGF, with variations and comments (*.sgf)"), tr("Transcript (*.txt)"),
            tr("The judge’s input (*.in)"), "GGF (*.ggf)", tr("OBF, the position alone (*.obf)")};
}

void OthelloPage::connectOwnFiles() {
    connect(ui_->practice, &PracticePanel::openRequested, this, &BoardPage::openRequested);
    connect(ui_->games, &GamesPanel::gameChosen, this,
            [this](const io::GameFilesPtr& files, int index) {
                if (mayLeaveGame())
                    send(this, &OthelloEngine::openListedGame, files, index);
            });
    // The folder may have changed, and so may the day.
    sendOn(ui_->showPractice, &QAction::triggered, &OthelloEngine::readOwnFiles);
    sendOn(ui_->listMyGames, &QAction::triggered, &OthelloEngine::listMyGames);
    connect(ui_->editDetails, &QAction::triggered, this, [this] { editDetails(false); });
    connect(ui_->addToMyGames, &QAction::triggered, this, [this] { editDetails(true); });
    connect(ui_->openFolder, &QAction::triggered, this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Open a folder of games"));
            !path.isEmpty())
            emit openRequested({path});
    });
}

void OthelloPage::connectPlay() {
    sendOn(ui_->board, &OthelloBoard::moveRequested, &OthelloEngine::play);
    sendOn(ui_->board, &OthelloBoard::variationRequested, &OthelloEngine::switchVariation);
    sendOn(ui_->giveHint, &QAction::triggered, &OthelloEngine::hint);
    sendOn(ui_->showValues, &QAction::toggled, &OthelloEngine::showValues);
    sendOn(ui_->showOutcomes, &QAction::toggled, &OthelloEngine::showOutcomesOnly);

    connect(ui_->playComputer, &QPushButton::clicked, this,
            [this] { startUnlessOnClock(&OthelloEngine::playComputer); });
    connect(ui_->askForMatch, &QAction::triggered, this, &OthelloPage::startNewGame);
    sendOn(ui_->playRematch, &QAction::triggered, &OthelloEngine::rematch);
    connect(ui_->resignGame, &QAction::triggered, this, &OthelloPage::resign);
    connect(ui_->emptyBoard, &QAction::triggered, this,
            [this] { startUnlessOnClock(&OthelloEngine::newGame); });
    sendOn(ui_->makeMoveNow, &QAction::triggered, &OthelloEngine::moveNow);
    connect(ui_->randomOpening, &QAction::triggered, this,
            [this] { startUnlessOnClock(&OthelloEngine::startFromRandomOpening); });
}

void OthelloPage::resign() {
    if (confirm(this, tr("Resign"), tr("Resign this game? It goes to My games as a loss."),
                tr("Resign")))
        send(this, &OthelloEngine::resign);
    focusBoard();
}

bool OthelloPage::mayLeaveGame() {
    const bool isOnClock =
        view_.state && view_.game().match().isTimed() && view_.game().match().isUnderWay();
    return !isOnClock ||
           confirm(this, tr("New game"), tr("A game on a clock is under way. Leave it unfinished?"),
                   tr("Leave it"));
}

void OthelloPage::startUnlessOnClock(void (OthelloEngine::*start)()) {
    if (mayLeaveGame())
        send(this, start);
    focusBoard();
}

void OthelloPage::startNewGame() {
    auto* dialog = new NewGameDialog(this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        send(this, &OthelloEngine::startMatch, dialog->settings());
        focusBoard();
    });
    QStringList lists = view_.list.recentPaths;
    if (const io::GameFiles& open = *view_.list.games.files;
        open.path.isEmpty() && open.games.size() > 0)
        lists.prepend(QString()); // it was pasted
    dialog->offer(view_.nextMatch, lists);
}

void OthelloPage::editDetails(bool adding) {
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
    dialog->offer(detailsOf(*view_.game().tree()), view_.nextMatch.name, keeping);
}

void OthelloPage::connectEditor() {
    using Disc = std::optional<Side>;
    sendOn(ui_->editPosition, &QAction::triggered, &OthelloEngine::setEditing);
    connect(ui_->board, &OthelloBoard::painted, this, [this](othello::Square square, bool erased) {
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

void OthelloPage::showView(const engines::OthelloView& view) {
    const engines::OthelloView before = std::exchange(view_, view);
    showGame(view);
    ui_->scoreCard->showView(view);
    ui_->study->showView(view);
    ui_->games->showView(view);
    ui_->practice->showView(view);
    ui_->exercise->showView(view);
    share_->showView(view);
    if (view.board != before.board)
        showSnapshot(before.board);
    if (view.advice != before.advice)
        ui_->board->setAdvice(*view.advice);
    enableCommands();
}

void OthelloPage::showSnapshot(const engines::OthelloSnapshot& before) {
    const engines::OthelloSnapshot& snapshot = view_.board;
    const bool practises = snapshot.exercise.has_value();
    if (practises != before.exercise.has_value() && isVisible())
        focusBoard();
    if (practises && (!before.exercise || before.board != snapshot.board ||
                      before.exercise->verdict != snapshot.exercise->verdict))
        emit gameChanged();
    ui_->board->setSnapshot(snapshot);
    ui_->editPosition->setChecked(snapshot.editing);
    ui_->editor->setVisible(snapshot.editing);
    ui_->toMove->setCurrentIndex(static_cast<int>(snapshot.board.toMove));
}

void OthelloPage::enableCommands() {
    const engines::OthelloCommands& allowed = view_.allowed;
    ui_->giveHint->setEnabled(allowed.hint);
    ui_->showValues->setEnabled(allowed.values);
    ui_->showStable->setEnabled(allowed.stableDiscs);
    ui_->makeMoveNow->setEnabled(allowed.moveNow);
    ui_->resignGame->setEnabled(allowed.resign);
    ui_->playRematch->setEnabled(allowed.rematch);
    ui_->editPosition->setEnabled(allowed.editPosition);
    ui_->editDetails->setEnabled(allowed.annotate);
    ui_->addToMyGames->setEnabled(allowed.annotate && !view_.inMyGames);
}

OthelloPageSettings OthelloPage::settings() const {
    return {columns()->widths(),
            ui_->showValues->isChecked(),
            ui_->showStable->isChecked(),
            ui_->showOutcomes->isChecked(),
            ui_->showPractice->isChecked(),
            ui_->board->symmetry(),
            ui_->study->tab(),
            ui_->practice->choices(),
            ui_->games->filters()};
}

void OthelloPage::storeSettings(QSettings& stored) const {
    writeSettings(stored, settings());
}

void OthelloPage::restoreSettings(const QSettings& stored) {
    const OthelloPageSettings wanted = readSettings(stored, settings());
    columns()->setWidths(wanted.widths);
    ui_->showValues->setChecked(wanted.showsValues);
    ui_->showStable->setChecked(wanted.showsStable);
    ui_->showOutcomes->setChecked(wanted.showsOutcomes);
    ui_->showPractice->setChecked(wanted.showsPractice);
    ui_->board->setSymmetry(wanted.symmetry);
    ui_->study->setTab(wanted.studyTab);
    ui_->practice->setChoices(wanted.practice);
    ui_->games->setFilters(wanted.filters);
}

} // namespace mohreh::gui
