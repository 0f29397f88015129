#include "gui/othello/othello_page.h"

#include "engines/post.h"
#include "gui/button_command.h"
#include "gui/file_dialogs.h"
#include "gui/icons.h"
#include "gui/othello/details_dialog.h"
#include "gui/othello/disc_art.h"
#include "gui/othello/new_game_dialog.h"
#include "gui/othello/share_menu.h"
#include "ui_othello_page.h"

#include <QShortcut>

namespace mohreh::gui {

using engines::OthelloEngine;
using engines::OthelloMatch;
using engines::post;
using othello::Side;

OthelloPage::OthelloPage(OthelloEngine* engine)
    : BoardPage(engine), ui_(std::make_unique<Ui::OthelloPage>()) {
    ui_->setupUi(this);
    setColumns(ui_->tools, ui_->board, ui_->side);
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
    attach(engine);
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

void OthelloPage::attach(OthelloEngine* engine) {
    engine_ = engine;
    attachEngine(engine, ui_->board);
    attachPlay(engine);
    attachEditor(engine);
    share_->attach(engine);
    attachPractice(engine);
    ui_->scoreCard->attach(engine);
    ui_->study->attach(engine);
    ui_->games->attach(engine);
    connect(engine, &OthelloEngine::changed, this, &OthelloPage::showSnapshot);
    connect(engine->advisor, &engines::OthelloAdvisor::adviceChanged, ui_->board,
            &OthelloBoard::setAdvice);
    connect(ui_->listMyGames, &QAction::triggered, engine, &OthelloEngine::listMyGames);
    connect(ui_->editDetails, &QAction::triggered, this, [this] { editDetails(false); });
    connect(ui_->addToMyGames, &QAction::triggered, this, [this] { editDetails(true); });
    connect(ui_->openFolder, &QAction::triggered, this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Open a folder of games"));
            !path.isEmpty())
            emit openRequested({path});
    });
}

void OthelloPage::attachPlay(OthelloEngine* engine) {
    connect(ui_->board, &OthelloBoard::moveRequested, engine, &OthelloEngine::play);
    connect(ui_->board, &OthelloBoard::variationRequested, engine, &OthelloEngine::switchVariation);
    connect(ui_->giveHint, &QAction::triggered, engine, &OthelloEngine::hint);
    connect(ui_->showValues, &QAction::toggled, engine->advisor,
            &engines::OthelloAdvisor::showValues);
    connect(ui_->showOutcomes, &QAction::toggled, engine->advisor,
            &engines::OthelloAdvisor::showOutcomesOnly);

    OthelloMatch* match = engine->match;
    connect(ui_->playComputer, &QPushButton::clicked, match, &OthelloMatch::playComputer);
    connect(ui_->playComputer, &QPushButton::clicked, this, &OthelloPage::focusBoard);
    connect(ui_->askForMatch, &QAction::triggered, this, &OthelloPage::startNewGame);
    connect(ui_->playRematch, &QAction::triggered, match, &OthelloMatch::rematch);
    connect(ui_->resignGame, &QAction::triggered, match, &OthelloMatch::resign);
    connect(ui_->emptyBoard, &QAction::triggered, match, &OthelloMatch::startOnEmptyBoard);
    connect(ui_->makeMoveNow, &QAction::triggered, match, &OthelloMatch::moveNow);
    connect(ui_->randomOpening, &QAction::triggered, match, &OthelloMatch::startFromRandomOpening);
    connect(match, &OthelloMatch::settingsChanged, this,
            [this](const engines::MatchSettings& settings) { nextMatch_ = settings; });
    connect(engine->library, &engines::OthelloLibrary::pathsChanged, this,
            [this](const QStringList& paths) { recentLists_ = paths; });
    connect(engine->library, &engines::OthelloLibrary::listChanged, this,
            [this](const engines::GameList& list) {
                hasPastedList_ = list.files->path.isEmpty() && list.files->games.size() > 0;
            });
}

void OthelloPage::startNewGame() {
    auto* dialog = new NewGameDialog(this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        post(engine_->match, &OthelloMatch::start, dialog->settings());
        focusBoard();
    });
    dialog->offer(nextMatch_, hasPastedList_ ? QStringList{""} + recentLists_ : recentLists_);
}

void OthelloPage::editDetails(bool adding) {
    using Keeping = DetailsDialog::Keeping;
    auto* dialog = new DetailsDialog(this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, gameNumber = snapshot_.gameNumber] {
        post(engine_->myGames, &engines::MyGames::setDetails, gameNumber, dialog->details(),
             dialog->wantsKeeping());
    });
    Keeping keeping = adding ? Keeping::ToBeAdded : Keeping::Elsewhere;
    if (snapshot_.inMyGames)
        keeping = Keeping::InMyGames;
    const auto& game = static_cast<const engines::OthelloState&>(*state().game);
    dialog->offer(detailsOf(*game.tree()), nextMatch_.name, keeping);
}

void OthelloPage::attachPractice(OthelloEngine* engine) {
    ui_->practice->attach(engine);
    ui_->exercise->attach(engine);
    connect(ui_->practice, &PracticePanel::openRequested, this, &BoardPage::openRequested);
    // The folder may have changed, and so may the day.
    connect(ui_->showPractice, &QAction::triggered, engine->myGames, &engines::MyGames::read);
}

void OthelloPage::attachEditor(OthelloEngine* engine) {
    using Disc = std::optional<Side>;
    connect(ui_->editPosition, &QAction::triggered, engine, &OthelloEngine::setEditing);
    connect(ui_->board, &OthelloBoard::painted, this,
            [this, engine](othello::Square square, bool erased) {
                const Disc brush = ui_->darkBrush->isChecked() ? Side::Dark : Side::Light;
                post(engine, &OthelloEngine::putDiscs, othello::only(square),
                     erased || ui_->emptyBrush->isChecked() ? Disc() : brush);
            });
    connect(ui_->clear, &QToolButton::clicked, this,
            [engine] { post(engine, &OthelloEngine::putDiscs, ~othello::Squares{0}, Disc()); });
    connect(ui_->toMove, &QComboBox::activated, this, [engine](int index) {
        post(engine, &OthelloEngine::setSideToMove, static_cast<Side>(index));
    });
}

void OthelloPage::showSnapshot(const engines::OthelloSnapshot& snapshot) {
    const bool practises = snapshot.exercise.has_value();
    const engines::OthelloSnapshot before = std::exchange(snapshot_, snapshot);
    if (practises != before.exercise.has_value() && isVisible())
        focusBoard();
    if (practises && (!before.exercise || before.board != snapshot.board ||
                      before.exercise->verdict != snapshot.exercise->verdict))
        emit gameChanged();
    ui_->board->setSnapshot(snapshot);
    ui_->study->setVisible(!practises);
    ui_->study->setEnabled(!practises);
    ui_->exercise->showExercise(snapshot.exercise);
    ui_->editPosition->setChecked(snapshot.editing);
    ui_->editor->setVisible(snapshot.editing);
    ui_->toMove->setCurrentIndex(static_cast<int>(snapshot.board.toMove));

    const bool aids = snapshot.match.aids && !practises;
    for (QAction* action : {ui_->showValues, ui_->editPosition})
        action->setEnabled(aids);
    ui_->showStable->setEnabled(snapshot.match.aids);
    ui_->giveHint->setEnabled(practises ? snapshot.exercise->asks : aids && snapshot.legal != 0);
    ui_->makeMoveNow->setEnabled(snapshot.legal != 0 && (aids || snapshot.match.thinking));
    ui_->resignGame->setEnabled(snapshot.match.underWay);
    ui_->playRematch->setEnabled(!snapshot.match.underWay && !practises);
    ui_->editDetails->setEnabled(!practises);
    ui_->addToMyGames->setEnabled(!practises && !snapshot.inMyGames);
}

} // namespace mohreh::gui
