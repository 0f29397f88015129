#include "gui/othello/othello_page.h"

#include "gui/button_command.h"
#include "gui/check/beside_panel.h"
#include "gui/othello/line_view.h"
#include "gui/othello/reasons_label.h"
#include "gui/othello/result_text.h"
#include "gui/othello/review_panel.h"
#include "gui/othello/score_sheet_dialog.h"
#include "gui/othello/share_menu.h"
#include "ui_othello_page.h"

#include <QShortcut>

namespace mohreh::gui {

using engines::OthelloEngine;

OthelloPage::OthelloPage(OthelloEngine* engine, engines::ProgramBeside* beside)
    : BoardPage(engine), ui_(std::make_unique<Ui::OthelloPage>()) {
    ui_->setupUi(this);
    setColumns(new BoardColumns(ui_->table, ui_->tools, {29, 38}, ui_->study, {26, 34}));
    setBoard(ui_->table->board());
    ui_->modes->addMode("play", tr("Play"), "play");
    ui_->modes->addMode("analyse", tr("Analyse"), "graph");
    ui_->modes->addMode("practise", tr("Practise"), "cards");
    ui_->modes->addMode("games", tr("Games"), "list");
    ui_->modes->addMode("openings", tr("Openings"), "book");
    ui_->modes->addMode("progress", tr("Progress"), "trophy");
    ui_->state->setFont(fontOf(TextSize::Title));
    makeQuiet(ui_->opening);
    connect(ui_->modes, &ModeRail::modeChanged, this, &OthelloPage::showMode);
    connect(ui_->modes, &ModeRail::modeChosen, this, &OthelloPage::enterChosenMode);
    addGameCommands();
    acceptTypedMoves();
    connectBoard();
    connectPanels();
    connectTrainer();
    connectGames();
    ui_->analysis->beside()->attach(beside);
    showMode();
    connect(engine, &OthelloEngine::viewChanged, this, &OthelloPage::showView);
    ui_->games->ask(); // the engine may still have an earlier window's order
}

OthelloPage::~OthelloPage() = default;

// As shortcuts, they work wherever the focus is, except in a text field.
void OthelloPage::acceptTypedMoves() {
    for (int i = 0; i < 8; ++i) {
        auto* file = new QShortcut(this);
        file->setKeys({Qt::Key_A + i, Qt::SHIFT | static_cast<Qt::Key>(Qt::Key_A + i)});
        auto* rank = new QShortcut(Qt::Key_1 + i, this);
        // With Shift, a letter matches both of its forms.
        for (const auto signal : {&QShortcut::activated, &QShortcut::activatedAmbiguously}) {
            connect(file, signal, this, [this, i] { ui_->table->board()->typeFile(i); });
            connect(rank, signal, this, [this, i] { ui_->table->board()->typeRank(i); });
        }
    }
}

QMenu* OthelloPage::makeMenu(const QString& title, const char* name) {
    auto* menu = new QMenu(title, this);
    menu->setObjectName(name);
    return menu;
}

void OthelloPage::addGameCommands() {
    addCommands(this, {ui_->modes->makeMenu()->menuAction()});
    ui_->playing->addCommandsTo(this);
    addCommands(this, ui_->analysis->studyCommands());
    addCommands(this, ui_->games->sources()->makeCommands() + ui_->analysis->detailsCommands());
    QMenu* practise = makeMenu(tr("&Practise"), "practiseMenu");
    ui_->practice->addCommandsTo(practise);
    ui_->exercise->addCommandsTo(practise);
    QMenu* board = makeMenu(tr("&Board"), "boardMenu");
    board->addActions(ui_->analysis->boardCommands());
    QMenu* variation = makeMenu(tr("Variation"), "variationMenu");
    variation->addActions(ui_->study->makeCommands());
    share_ = new ShareMenu(*this, *ui_->table->board());
    addCommands(this, {practise->menuAction(), variation->menuAction(), board->menuAction(),
                       share_->menuAction()});
}

QStringList OthelloPage::fileFilters() const {
    return {tr("SGF, with variations and comments (*.sgf)"), tr("Transcript (*.txt)"),
            tr("The judge’s input (*.in)"), "GGF (*.ggf)", tr("OBF, the position alone (*.obf)")};
}

void OthelloPage::connectBoard() {
    OthelloBoard* board = ui_->table->board();
    sendOn(board, &OthelloBoard::moveRequested, &OthelloEngine::play);
    sendOn(board, &OthelloBoard::variationRequested, &OthelloEngine::switchVariation);
    ui_->analysis->attach(board);
    for (const ReasonsLabel* label : findChildren<ReasonsLabel*>())
        connect(label, &ReasonsLabel::pointedAt, board, &OthelloBoard::markSquares);
    for (const LineView* line : findChildren<LineView*>())
        connect(line, &LineView::pointedAt, board, &OthelloBoard::preview);
}

void OthelloPage::connectPanels() {
    const auto leadTo = [this](auto* panel, auto signal, Mode mode) {
        connect(panel, signal, this, [this, mode] { setMode(mode); });
    };
    leadTo(ui_->playing, &PlayPanel::gameStarted, Mode::Play);
    leadTo(ui_->playing, &PlayPanel::reviewRequested, Mode::Analyse);
    leadTo(ui_->analysis, &AnalysePanel::wanted, Mode::Analyse);
    leadTo(ui_->exercise, &ExercisePanel::studyRequested, Mode::Analyse);
    leadTo(ui_->games, &GamesPanel::analysisRequested, Mode::Analyse);
    leadTo(ui_->games, &GamesPanel::wanted, Mode::Games);
    connect(this, &BoardPage::anotherGameCame, this, [this] {
        if (mode() == Mode::Play && !engines::MatchMode::suits(view_.game().match()))
            setMode(Mode::Analyse);
    });
    connect(ui_->playing, &PlayPanel::buttonUsed, this, &OthelloPage::focusBoard);
    connect(ui_->analysis->review(), &ReviewPanel::notesChanged, ui_->study, &StudyPanel::setNotes);
    connect(ui_->analysis->review(), &ReviewPanel::fileRequested, this, &BoardPage::fileRequested);
}

void OthelloPage::connectTrainer() {
    connect(ui_->practice, &PracticePanel::linesRequested, this, [this](othello::Side side) {
        ui_->openingsPanel->setSide(side);
        setMode(Mode::Openings);
    });
    connect(ui_->progress, &ProgressPanel::levelChosen, this, [this](int level) {
        if (!ui_->playing->mayLeaveGame())
            return;
        send(this, &OthelloEngine::playLevel, level);
        setMode(Mode::Play);
    });
    connect(ui_->openingsPanel, &RepertoirePanel::lineChosen, this,
            [this](const othello::Moves& moves) {
                if (ui_->playing->mayLeaveGame())
                    send(this, &OthelloEngine::showRepertoireLine, ui_->openingsPanel->side(),
                         moves);
            });
    connect(ui_->openingsPanel, &RepertoirePanel::openRequested, this,
            [this](const QStringList& paths) {
                setMode(Mode::Analyse);
                emit openRequested(paths);
            });
}

void OthelloPage::connectGames() {
    connect(ui_->games->sources(), &GameSources::scoreSheetRequested, this,
            &OthelloPage::enterScoreSheet);
    connect(ui_->games->sources(), &GameSources::fileRequested, this, &BoardPage::fileRequested);
    connect(ui_->games, &GamesPanel::lineChosen, this, [this](const othello::Moves& moves) {
        if (!ui_->playing->mayLeaveGame())
            return;
        send(this, &OthelloEngine::showLine, moves);
        setMode(Mode::Analyse);
    });
    connect(ui_->games->sources(), &GameSources::openRequested, this, &BoardPage::openRequested);
    connect(ui_->games, &GamesPanel::gameChosen, this,
            [this](const io::GameFilesPtr& files, int index) {
                if (ui_->playing->mayLeaveGame())
                    send(this, &OthelloEngine::openListedGame, files, index);
            });
}

void OthelloPage::startNewGame() {
    ui_->playing->askForMatch();
}

OthelloPage::Mode OthelloPage::mode() const {
    return static_cast<Mode>(ui_->modes->mode());
}

void OthelloPage::setMode(Mode mode) {
    switchMode(*ui_->modes, static_cast<int>(mode));
}

void OthelloPage::showSample() {
    setMode(Mode::Analyse);
    ui_->analysis->showContestAnswer();
    openSample("sample.sgf");
}

void OthelloPage::enterScoreSheet() {
    if (sheet_ == nullptr) {
        sheet_ = new ScoreSheetDialog(this, [this] { return ui_->playing->mayLeaveGame(); });
        connect(sheet_, &ScoreSheetDialog::gameEntered, this, [this] {
            setMode(Mode::Analyse);
            if (!view_.inMyGames)
                ui_->analysis->offerToKeepGame();
        });
    }
    sheet_->showView(view_);
    sheet_->open();
}

void OthelloPage::enterChosenMode() {
    if (mode() == Mode::Play && ui_->playing->showsResult()) // which is the main line's
        send(this, &OthelloEngine::returnToMainLine);
    if (mode() == Mode::Games)
        ui_->games->listSomething();
    // The folder may have changed, and so may the day.
    if (mode() == Mode::Practise || mode() == Mode::Openings || mode() == Mode::Progress)
        send(this, &OthelloEngine::readOwnFiles);
}

void OthelloPage::showMode() {
    if (mode() != Mode::Practise && view_.board.exercise)
        send(this, &OthelloEngine::endExercise);
    if (mode() != Mode::Analyse && view_.board.editing)
        send(this, &OthelloEngine::setEditing, false);
    if (mode() == Mode::Play)
        ui_->analysis->hideValues();
    else
        send(this, &OthelloEngine::readCollections);
    send(this, &OthelloEngine::showProgress, mode() == Mode::Progress);
    ui_->openingsPanel->setInUse(mode() == Mode::Openings);
    showPanels();
}

void OthelloPage::showPanels() {
    const bool practises = mode() == Mode::Practise;
    const bool hasExercise = view_.board.exercise.has_value();
    const bool studies = mode() == Mode::Analyse || mode() == Mode::Openings;
    const bool hasMoves = mode() == Mode::Play || studies;
    const bool showsResult = mode() == Mode::Play && ui_->playing->showsResult();
    const std::array<std::pair<QWidget*, bool>, 9> panels{
        {{ui_->turn, (hasMoves && !showsResult) || (practises && hasExercise)},
         {ui_->playing, mode() == Mode::Play},
         {ui_->analysis, mode() == Mode::Analyse},
         {ui_->practice, practises && !hasExercise},
         {ui_->exercise, practises && hasExercise},
         {ui_->games, mode() == Mode::Games},
         {ui_->openingsPanel, mode() == Mode::Openings},
         {ui_->progress, mode() == Mode::Progress},
         {ui_->repertoireExit,
          (studies || mode() == Mode::Games) && ui_->repertoireExit->hasExit()}}};
    // Two at once would widen the column, and push the board.
    for (const bool showing : {false, true}) {
        for (const auto& [panel, isShown] : panels) {
            if (isShown == showing)
                panel->setVisible(showing);
        }
    }
    ui_->table->offerPlayers(mode() == Mode::Play);
    ui_->study->showOnlyMoves(!studies);
    using Moves = BoardColumns::Moves;
    if (mode() == Mode::Openings)
        columns()->setMoves(Moves::ShownBesideTools);
    else
        columns()->setMoves(hasMoves ? Moves::Shown : Moves::CoveredByTools);
}

void OthelloPage::showView(const engines::OthelloView& view) {
    const engines::OthelloView before = std::exchange(view_, view);
    showGame(view);
    ui_->state->setText(turnText(view));
    ui_->opening->setFullText(
        view.board.opening.isEmpty() ? QString() : tr("%1 opening").arg(view.board.opening));
    if (view.board != before.board)
        followBoard(before);
    ui_->table->showView(view);
    ui_->playing->showView(view);
    ui_->study->showView(view);
    ui_->analysis->showView(view);
    ui_->practice->showView(view);
    ui_->exercise->showView(view);
    ui_->games->showView(view);
    ui_->openingsPanel->showView(view);
    ui_->repertoireExit->showView(view);
    ui_->progress->showView(view);
    share_->showView(view);
    if (sheet_ != nullptr)
        sheet_->showView(view);
    if (view.advice != before.advice)
        ui_->table->board()->setAdvice(*view.advice);
    showPanels();
}

void OthelloPage::followBoard(const engines::OthelloView& before) {
    const auto& exercise = view_.board.exercise;
    ui_->table->board()->setSnapshot(view_.board);
    if (exercise.has_value() != before.board.exercise.has_value() && isVisible())
        focusBoard();
    if (exercise && (!before.board.exercise || before.board.board != view_.board.board ||
                     before.board.exercise->verdict != exercise->verdict))
        emit gameChanged();
    if (exercise && !before.board.exercise)
        setMode(Mode::Practise);
}

OthelloPageSettings OthelloPage::settings() const {
    return {columns()->widths(),      ui_->modes->modeName(),
            ui_->analysis->choices(), ui_->table->board()->symmetry(),
            ui_->study->tab(),        ui_->practice->choices(),
            ui_->games->filters(),    static_cast<int>(ui_->openingsPanel->side())};
}

void OthelloPage::storeSettings(QSettings& stored) const {
    writeSettings(stored, settings());
}

void OthelloPage::restoreSettings(const QSettings& stored) {
    const OthelloPageSettings wanted = readSettings(stored, settings());
    columns()->setWidths(wanted.widths);
    ui_->modes->setModeNamed(wanted.mode);
    ui_->analysis->setChoices(wanted.analysis);
    ui_->table->board()->setSymmetry(wanted.symmetry);
    ui_->study->setTab(wanted.studyTab);
    ui_->practice->setChoices(wanted.practice);
    ui_->games->setFilters(wanted.filters);
    ui_->openingsPanel->setSide(wanted.openingsColour == 1 ? othello::Side::Light
                                                           : othello::Side::Dark);
}

} // namespace mohreh::gui
