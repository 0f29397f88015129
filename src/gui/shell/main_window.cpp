#include "gui/shell/main_window.h"

#include "engines/post.h"
#include "gui/batch/batch_page.h"
#include "gui/button_command.h"
#include "gui/check/check_page.h"
#include "gui/chess/chess_page.h"
#include "gui/help/manual_dialog.h"
#include "gui/help/shortcuts_dialog.h"
#include "gui/home/home_jobs.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/othello/othello_page.h"
#include "gui/question.h"
#include "gui/shell/file_commands.h"
#include "gui/shell/language.h"
#include "gui/shell/text_fit.h"
#include "gui/wall/wall_page.h"
#include "io/files.h"
#include "ui_main_window.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QTabBar>

namespace mohreh::gui {

using engines::EngineHub;
using engines::GameEngine;
using engines::post;

namespace {

// File managers give URLs. Some give them only as text, under GNOME's heading or without it.
QStringList filesIn(const QMimeData& data) {
    QStringList files;
    if (std::ranges::any_of(data.urls(), &QUrl::isLocalFile)) {
        for (const QUrl& url : data.urls())
            files << url.toString(QUrl::FullyEncoded);
        return files;
    }
    const QString text = data.text();
    if (!text.startsWith("file:/") && !text.startsWith("x-special/nautilus-clipboard"))
        return {};
    for (const QString& line : text.split('\n')) {
        const QString file = line.trimmed();
        if (!QStringList{"", "x-special/nautilus-clipboard", "copy", "cut"}.contains(file))
            files << file;
    }
    return files;
}

} // namespace

MainWindow::MainWindow(EngineHub* hub, const Preferences& preferences)
    : ui_(std::make_unique<Ui::MainWindow>()), hub_(hub), files_(new FileCommands(this, hub)),
      home_(new HomePage), batch_(new BatchPage(hub->batch)), check_(new CheckPage(hub->check)) {
    ui_->setupUi(this);
    const QSize room = screen()->availableSize();
    // The true frame is not known until the window is shown, and Wayland does not tell of panels.
    const QSize frame(16, QGuiApplication::platformName().startsWith("wayland") ? 120 : 44);
    resize(size().expandedTo(room * 0.8).boundedTo(room - frame));
    home_->setObjectName("home");
    ui_->tabs->addTab(home_, tr("Home"));
    addBoard(new OthelloPage(hub->othello, hub->besideOthello));
    addBoard(new ChessPage(hub->chess, hub->besideChess));
    addBoard(new WallPage(hub->wall));
    batch_->setObjectName("batch");
    check_->setObjectName("check");
    ui_->tabs->addTab(batch_, tr("Batch"));
    ui_->tabs->addTab(check_, tr("Check"));
    addIconsAndKeys();
    connectHome();
    connectPages();
    connectGameActions();
    connectViewActions();
    connectPreferences(preferences);
    connectBatchActions();
    connectHelpActions();
    alignLabelsWithLayout(this);
    makeRoomForText(*this);
    updateActions();
    fillGameMenu();
    home_->focusFirstJob();
}

MainWindow::~MainWindow() = default;

void MainWindow::addBoard(BoardPage* board) {
    board->setObjectName(board->gameEngine()->type.name);
    ui_->tabs->addTab(board, board->gameEngine()->type.translatedTitle());
    connect(board, &BoardPage::openRequested, this, &MainWindow::openFiles);
    connect(board, &BoardPage::fileRequested, ui_->open, &QAction::trigger);
    connect(board, &BoardPage::exampleRequested, this,
            [this, board](const QString& name) { files_->openExample(name, board->objectName()); });
    for (const QAction* panel : {ui_->showTools, ui_->showMoves}) {
        connect(panel, &QAction::toggled, board, [this, board] {
            board->columns()->showPanels(ui_->showTools->isChecked(), ui_->showMoves->isChecked());
        });
    }
    connect(board, &BoardPage::gameViewChanged, this, &MainWindow::updateActions);
    connect(board, &BoardPage::gameChanged, this, [this, board] {
        if (board == page())
            ui_->notices->clear();
    });
}

void MainWindow::connectHome() {
    connect(hub_->othello, &engines::OthelloEngine::viewChanged, home_, &HomePage::showOthello);
    connect(hub_->wall, &engines::WallEngine::viewChanged, home_, &HomePage::showWall);
    connect(files_, &FileCommands::recentChanged, home_,
            [this] { home_->showRecentFiles(files_->recent()); });
    connect(home_, &HomePage::jobChosen, this, [this](HomePage::Game game, HomePage::Job job) {
        beginHomeJob(*ui_->tabs, game, job);
    });
    connect(home_, &HomePage::manualChosen, ui_->manual, &QAction::trigger);
    connect(home_, &HomePage::ownProblemChosen, this, [this] {
        ui_->tabs->setCurrentWidget(check_);
        check_->begin(problems::ProblemKind::Custom, CheckPage::Job::Read);
    });
    connect(home_, &HomePage::fileChosen, this, [this](const QString& path) {
        if (path.isEmpty())
            ui_->open->trigger();
        else
            openFiles({path});
    });
}

void MainWindow::connectPages() {
    connect(hub_, &EngineHub::viewChanged, this, &MainWindow::showView);
    connect(check_, &CheckPage::checkStarted, ui_->notices, &NoticeBar::clear);
    connect(ui_->notices, &NoticeBar::dismissed, hub_->workspace->messages,
            &engines::Messages::dismiss);
    connect(ui_->notices, &NoticeBar::encodingChosen, hub_->opener,
            &engines::FileOpener::useEncoding);
    connect(ui_->notices, &NoticeBar::restoreRequested, this, [this](const QString& tab) {
        post(ui_->tabs->findChild<BoardPage*>(tab)->gameEngine()->document,
             &engines::Document::restore);
    });
    connect(ui_->tabs, &QTabWidget::currentChanged, this, [this] {
        ui_->notices->clear();
        updateActions();
        fillGameMenu();
        if (page() != nullptr && !ui_->tabs->tabBar()->hasFocus())
            page()->focusBoard();
    });
    connect(ui_->gameMenu, &QMenu::aboutToShow, this, [this] {
        for (ButtonCommand* command : ui_->tabs->currentWidget()->findChildren<ButtonCommand*>())
            command->followButton();
    });
}

void MainWindow::fillGameMenu() {
    ui_->gameMenu->clear();
    ui_->gameMenu->addActions(ui_->tabs->currentWidget()->actions());
    // Wayland wants a submenu to be the child of the menu that opens it.
    for (const QAction* action : ui_->gameMenu->actions()) {
        if (QMenu* submenu = action->menu())
            submenu->setParent(ui_->gameMenu, submenu->windowFlags());
    }
}

void MainWindow::showView(const engines::WindowView& view) {
    setCurrentTab(ui_->tabs, view.news.tab);
    if (view.news.copied)
        QGuiApplication::clipboard()->setText(*view.news.copied);
    for (const QString& path : view.news.usedFiles)
        files_->addRecent(path);
    if (takeIfChanged(replaced_, view.replaced))
        files_->listReplaced(ui_->replacedMenu, *replaced_);
    ui_->notices->showView(view);
}

void MainWindow::updateActions() {
    const BoardPage* board = page();
    for (QAction* action :
         {ui_->newGame, ui_->save, ui_->saveAs, ui_->copy, ui_->showTools, ui_->showMoves})
        action->setEnabled(board != nullptr);
    for (QAction* action : {ui_->toStart, ui_->toEnd})
        action->setEnabled(board && board->gameView().canStep);
    for (QAction* action : {ui_->zoomIn, ui_->zoomOut, ui_->zoomToFit})
        action->setEnabled(board && board->canZoom());
    // On the Check tab its keys check, and must not give the wall's answers away.
    ui_->runAll->setShortcutContext(shownTab() == "check" ? Qt::WidgetShortcut
                                                          : Qt::WindowShortcut);
    ui_->undo->setEnabled(board && board->gameView().canUndo);
    ui_->redo->setEnabled(board && board->gameView().canRedo);

    const QString name = board ? QFileInfo(board->gameView().path).fileName() : QString();
    // A doubled placeholder stands for itself.
    setWindowTitle(name.isEmpty()
                       ? tr("Mohreh[*]")
                       : tr("%1[*] – Mohreh").arg(QString(name).replace("[*]", "[*][*]")));
    setWindowModified(board && board->gameView().unsaved);
}

BoardPage* MainWindow::page() const {
    return qobject_cast<BoardPage*>(ui_->tabs->currentWidget());
}

QString MainWindow::shownTab() const {
    return currentTabOf(ui_->tabs);
}

QString MainWindow::tabForFiles() const {
    return shownTab() == "home" ? hub_->games.front()->type.name : shownTab();
}

WindowSettings MainWindow::settings() const {
    return {
        saveGeometry(),   shownTab(),      ui_->showTools->isChecked(), ui_->showMoves->isChecked(),
        files_->folder(), files_->recent()};
}

void MainWindow::storeSettings(QSettings& stored) const {
    writeSettings(stored, settings());
    for (const Page* tab : findChildren<Page*>())
        tab->storeSettings(stored);
}

void MainWindow::restoreSettings(const QSettings& stored) {
    WindowSettings usual = settings();
    usual.geometry.clear();
    const WindowSettings wanted = readSettings(stored, usual);
    restoreGeometry(wanted.geometry);
    for (Page* tab : findChildren<Page*>())
        tab->restoreSettings(stored);
    ui_->showTools->setChecked(wanted.showsTools);
    ui_->showMoves->setChecked(wanted.showsMoves);
    files_->restore(wanted.folder, wanted.recentFiles);
    setCurrentTab(ui_->tabs, wanted.tab);
}

void MainWindow::openFiles(const QStringList& files) {
    QStringList paths;
    for (const QString& file : files)
        paths << io::localPath(file);
    if (!paths.isEmpty())
        files_->open(paths, tabForFiles());
}

void MainWindow::take(const QMimeData& data) {
    if (const QStringList files = filesIn(data); !files.isEmpty())
        openFiles(files);
    else
        post(hub_->opener, &engines::FileOpener::paste, data.text(), tabForFiles());
}

bool MainWindow::askToLose(const engines::Unfinished& work) {
    show();
    QStringList losses;
    if (work.games)
        losses << tr("There are unsaved games, and they cannot be kept for the next start.");
    QStringList names;
    for (const QString& path : work.files)
        names << leftToRight(io::fileNameOf(path));
    if (!names.isEmpty())
        losses << tr("The last changes could not be saved to: %1")
                      .arg(engines::summaryOf(names, names.size()));
    if (work.exports)
        losses << tr("An export is not finished.");
    return confirm(this, tr("Quit"), losses.join('\n'), tr("Quit and lose them"));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    take(*event->mimeData());
}

void MainWindow::addIconsAndKeys() {
    const auto setUp = [](QAction* action, const char* name, QKeySequence::StandardKey keys,
                          const QList<QKeySequence>& more = {}) {
        action->setIcon(icon(name));
        action->setShortcuts(QKeySequence::keyBindings(keys) + more);
    };
    setUp(ui_->newGame, "new", QKeySequence::New);
    setUp(ui_->open, "open", QKeySequence::Open);
    setUp(ui_->save, "save", QKeySequence::Save);
    setUp(ui_->undo, isRightToLeft() ? "redo" : "undo", QKeySequence::Undo, {Qt::Key_Left});
    setUp(ui_->redo, isRightToLeft() ? "undo" : "redo", QKeySequence::Redo, {Qt::Key_Right});
    setUp(ui_->copy, "copy", QKeySequence::Copy);
    setUp(ui_->paste, "paste", QKeySequence::Paste);
    setUp(ui_->zoomIn, "zoom-in", QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Equal});
    setUp(ui_->zoomOut, "zoom-out", QKeySequence::ZoomOut);
    // A right-to-left menu would put the sign that ends these keys' names at their start.
    for (QAction* action : {ui_->zoomIn, ui_->zoomOut}) {
        action->setIconText(action->iconText());
        action->setText(action->text() + '\t' +
                        leftToRight(action->shortcut().toString(QKeySequence::NativeText)));
    }
    ui_->zoomToFit->setIcon(icon("fit"));
    ui_->saveAs->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    ui_->runAll->setIcon(icon("play"));
    ui_->cancelAll->setIcon(icon("stop"));
    new QShortcut(Qt::Key_F10, this, this,
                  [this] { menuBar()->setActiveAction(ui_->fileMenu->menuAction()); });
}

void MainWindow::connectGameActions() {
    const auto toEngine = [this](QAction* action, auto method, auto... arguments) {
        connect(action, &QAction::triggered, this,
                [this, method, arguments...] { post(page()->gameEngine(), method, arguments...); });
    };
    toEngine(ui_->undo, &GameEngine::undo);
    toEngine(ui_->redo, &GameEngine::redo);
    toEngine(ui_->toStart, &GameEngine::goTo, 0);
    toEngine(ui_->toEnd, &GameEngine::goTo, std::numeric_limits<int>::max());
    connect(ui_->copy, &QAction::triggered, this,
            [this] { post(page()->gameEngine()->document, &engines::Document::copy); });
    connect(ui_->newGame, &QAction::triggered, this, [this] { page()->startNewGame(); });
    connect(ui_->open, &QAction::triggered, this, [this] { files_->chooseAndOpen(tabForFiles()); });
    connect(ui_->save, &QAction::triggered, this, [this] { files_->save(*page(), false); });
    connect(ui_->saveAs, &QAction::triggered, this, [this] { files_->save(*page(), true); });
    connect(ui_->paste, &QAction::triggered, this, [this] {
        const QMimeData nothing;
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        take(data != nullptr ? *data : nothing);
    });
    connect(ui_->quit, &QAction::triggered, this, &QWidget::close);
    files_->listExamples(ui_->examplesMenu);
    files_->listRecentFilesIn(ui_->recentMenu, [this](const QString& path) { openFiles({path}); });
}

void MainWindow::connectViewActions() {
    QList<QAction*> actions;
    for (const GameEngine* engine : hub_->games) {
        const engines::GameType& type = engine->type;
        actions << new QAction(QCoreApplication::translate("games", type.menuText), this);
        actions.last()->setObjectName(QString("show-") + type.name);
    }
    actions.prepend(ui_->showHome);
    ui_->viewMenu->insertActions(ui_->showBatch, actions);
    actions << ui_->showBatch << ui_->showCheck;
    for (int index = 0; QAction * action : actions) {
        if (action != ui_->showHome)
            action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + index));
        action->setIcon(icon(ui_->tabs->widget(index)->objectName()));
        ui_->tabs->setTabIcon(index, action->icon());
        connect(action, &QAction::triggered, this,
                [this, index] { ui_->tabs->setCurrentIndex(index); });
        ++index;
    }
    home_->addActions(actions.mid(1, std::ssize(hub_->games)));

    using Zoom = BoardPage::Zoom;
    for (const auto& [action, zoom] :
         {std::pair(ui_->zoomIn, Zoom::In), {ui_->zoomOut, Zoom::Out}, {ui_->zoomToFit, Zoom::Fit}})
        connect(action, &QAction::triggered, this, [this, how = zoom] { page()->zoom(how); });
}

void MainWindow::connectPreferences(const Preferences& preferences) {
    const auto choice = [this](const QMenu* menu, const QStringList& values,
                               const QString& chosen) {
        auto* group = new QActionGroup(this);
        for (int index = 0; QAction * action : menu->actions()) {
            group->addAction(action);
            action->setData(values[index]);
            action->setChecked(index == 0 || values[index] == chosen);
            ++index;
        }
        return group;
    };
    const QActionGroup* languages =
        choice(ui_->languageMenu, {"system", "en", "fa"}, preferences.language);
    const QActionGroup* themes =
        choice(ui_->themeMenu, {"system", "light", "dark"}, preferences.theme);
    ui_->animations->setChecked(preferences.animations);
    const auto report = [=, this] {
        emit preferencesChanged({languages->checkedAction()->data().toString(),
                                 themes->checkedAction()->data().toString(),
                                 ui_->animations->isChecked()});
    };
    connect(languages, &QActionGroup::triggered, this, report);
    connect(themes, &QActionGroup::triggered, this, report);
    connect(ui_->animations, &QAction::triggered, this, report);
}

void MainWindow::connectBatchActions() {
    using wall::ContestPart;
    const auto toBatch = [this](QAction* action, const std::function<void()>& act) {
        connect(action, &QAction::triggered, this, [this, act] {
            ui_->tabs->setCurrentWidget(batch_);
            act();
        });
    };
    addCommands(check_, {ui_->cancelAll});
    toBatch(ui_->runA, [this] { batch_->run(ContestPart::A); });
    toBatch(ui_->runB, [this] { batch_->run(ContestPart::B); });
    toBatch(ui_->runC, [this] { batch_->run(ContestPart::C); });
    toBatch(ui_->runAll, [this] { batch_->runAll(); });
    toBatch(ui_->solveFolder, [this] { batch_->chooseFolder(); });
    connect(ui_->cancelAll, &QAction::triggered, hub_->batch, &engines::BatchEngine::cancelAll);
    connect(ui_->cancelAll, &QAction::triggered, hub_->check, &engines::CheckEngine::cancelAll);
}

void MainWindow::connectHelpActions() {
    connect(ui_->manual, &QAction::triggered, this,
            [this] { ManualDialog::showPageIn(this, "window"); });
    connect(ui_->rulesPage, &QAction::triggered, this, [this] {
        ManualDialog::showPageIn(this, (page() != nullptr ? shownTab() : "wall") + "-rules");
    });
    connect(ui_->shortcuts, &QAction::triggered, this, [this] {
        auto* sheet = findChild<ShortcutsDialog*>();
        if (sheet == nullptr)
            sheet = new ShortcutsDialog(*menuBar(), *ui_->tabs, this);
        sheet->show();
        sheet->activateWindow();
    });
    connect(ui_->about, &QAction::triggered, this, [this] {
        QMessageBox::about(
            this, tr("About Mohreh"),
            tr("<h3>Mohreh %1</h3><p>Play, analyse and solve three games that began as "
               "contest problems: Othello, infinite chess and the wall.</p>")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace mohreh::gui
