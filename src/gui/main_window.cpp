#include "gui/main_window.h"

#include "engines/post.h"
#include "gui/file_dialogs.h"
#include "gui/icons.h"
#include "ui_main_window.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace mohreh::gui {

using engines::EngineHub;
using engines::GameEngine;
using engines::GameKind;
using engines::Notice;
using engines::post;

MainWindow::MainWindow() : ui_(std::make_unique<Ui::MainWindow>()), hub_(new EngineHub) {
    ui_->setupUi(this);
    resize(size().boundedTo(screen()->availableSize()));
    hub_->moveToThread(&worker_);
    connect(&worker_, &QThread::finished, hub_, &QObject::deleteLater);
    dressActions();
    connectPages();
    connectGameActions();
    connectViewActions();
    connectBatchActions();
    updateActions();
    ui_->othello->setFocus();
    worker_.start();
    for (const GameKind kind : {GameKind::Othello, GameKind::Chess, GameKind::Wall})
        post(hub_->engine(kind), &GameEngine::newGame);
}

MainWindow::~MainWindow() {
    // Behind whatever is queued, so that a save that was just asked for still happens.
    QMetaObject::invokeMethod(hub_, [this] { worker_.quit(); });
    worker_.wait();
}

void MainWindow::dressActions() {
    auto* bar = new QToolBar(this);
    bar->setIconSize({20, 20});
    const auto dress = [&](QAction* action, const char* name, QKeySequence::StandardKey keys,
                           const QList<QKeySequence>& more = {}) {
        action->setIcon(icon(name));
        action->setShortcuts(QKeySequence::keyBindings(keys) + more);
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
        return action;
    };
    bar->addAction(dress(ui_->newGame, "new", QKeySequence::New));
    bar->addAction(dress(ui_->open, "open", QKeySequence::Open));
    bar->addAction(dress(ui_->save, "save", QKeySequence::Save));
    bar->addSeparator();
    bar->addAction(dress(ui_->undo, "undo", QKeySequence::Undo, {Qt::Key_Left}));
    bar->addAction(dress(ui_->redo, "redo", QKeySequence::Redo, {Qt::Key_Right}));
    bar->addSeparator();
    bar->addAction(dress(ui_->copy, "copy", QKeySequence::Copy));
    bar->addAction(dress(ui_->paste, "paste", QKeySequence::Paste));
    ui_->tabs->setCornerWidget(bar);
    dress(ui_->zoomIn, "zoom-in", QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Equal});
    dress(ui_->zoomOut, "zoom-out", QKeySequence::ZoomOut);
    ui_->zoomToFit->setIcon(icon("fit"));
    ui_->saveAs->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    ui_->runAll->setIcon(icon("play"));
    ui_->cancelAll->setIcon(icon("stop"));
}

void MainWindow::connectPages() {
    ui_->othello->attach(hub_->othello);
    ui_->othello->fill(ui_->othelloMenu);
    ui_->chess->attach(hub_->chess);
    ui_->wall->attach(hub_->wall);
    ui_->batch->attach(hub_);
    for (BoardPage* board : std::array<BoardPage*, 3>{ui_->othello, ui_->chess, ui_->wall}) {
        GameEngine* engine = board->engine();
        connect(board, &BoardPage::stateChanged, this, [this, board] {
            if (board == page())
                ui_->notices->clear();
            updateActions();
        });
        connect(engine, &GameEngine::noticed, this, [this, engine](const Notice& notice) {
            replacedIn_ = engine;
            ui_->notices->showNotice(notice);
        });
        connect(engine, &GameEngine::copied, this, [this](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            ui_->notices->showNotice({Notice::Kind::Note, tr("Copied.")});
        });
    }
    connect(hub_, &EngineHub::noticed, ui_->notices, &NoticeBar::showNotice);
    connect(hub_->folder, &engines::FolderJob::noticed, ui_->notices, &NoticeBar::showNotice);
    connect(hub_->check, &engines::CheckJob::noticed, ui_->notices, &NoticeBar::showNotice);
    connect(hub_, &EngineHub::opening, this,
            [this](GameKind kind) { ui_->tabs->setCurrentIndex(static_cast<int>(kind)); });
    connect(ui_->notices, &NoticeBar::restoreRequested, this,
            [this] { post(replacedIn_, &GameEngine::restore); });
    connect(ui_->batch, &BatchPage::wallWanted, this,
            [this] { ui_->tabs->setCurrentWidget(ui_->wall); });
    connect(ui_->tabs, &QTabWidget::currentChanged, this, [this] {
        ui_->notices->clear();
        updateActions();
    });
}

void MainWindow::connectGameActions() {
    const auto toEngine = [this](QAction* action, auto method, auto... arguments) {
        connect(action, &QAction::triggered, this,
                [this, method, arguments...] { post(page()->engine(), method, arguments...); });
    };
    toEngine(ui_->undo, &GameEngine::undo);
    toEngine(ui_->redo, &GameEngine::redo);
    toEngine(ui_->toStart, &GameEngine::goTo, 0);
    toEngine(ui_->toEnd, &GameEngine::goTo, std::numeric_limits<int>::max());
    toEngine(ui_->copy, &GameEngine::copy);
    connect(ui_->newGame, &QAction::triggered, this, [this] { page()->startNewGame(); });
    connect(ui_->open, &QAction::triggered, this, &MainWindow::chooseFileToOpen);
    connect(ui_->save, &QAction::triggered, this, [this] { save(false); });
    connect(ui_->saveAs, &QAction::triggered, this, [this] { save(true); });
    connect(ui_->paste, &QAction::triggered, this, [this] {
        post(hub_, &EngineHub::paste, QGuiApplication::clipboard()->text(), shownGame());
    });
    connect(ui_->quit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::connectViewActions() {
    int index = 0;
    for (const auto& [action, name] :
         {std::pair(ui_->showOthello, "othello"), std::pair(ui_->showChess, "chess"),
          std::pair(ui_->showWall, "wall"), std::pair(ui_->showBatch, "batch")}) {
        action->setIcon(icon(name));
        ui_->tabs->setTabIcon(index, action->icon());
        connect(action, &QAction::triggered, this,
                [this, index] { ui_->tabs->setCurrentIndex(index); });
        ++index;
    }
    connect(ui_->zoomIn, &QAction::triggered, this, [this] { page()->zoom(BoardPage::Zoom::In); });
    connect(ui_->zoomOut, &QAction::triggered, this,
            [this] { page()->zoom(BoardPage::Zoom::Out); });
    connect(ui_->zoomToFit, &QAction::triggered, this,
            [this] { page()->zoom(BoardPage::Zoom::Fit); });
    connect(ui_->about, &QAction::triggered, this, [this] {
        QMessageBox::about(
            this, tr("About Mohreh"),
            tr("<h3>Mohreh %1</h3><p>Play, analyse and solve three games that began as "
               "contest problems: Othello, infinite chess and the wall.</p>")
                .arg(QCoreApplication::applicationVersion()));
    });
}

void MainWindow::connectBatchActions() {
    using engines::Part;
    const auto toBatch = [this](QAction* action, const std::function<void()>& act) {
        connect(action, &QAction::triggered, this, [this, act] {
            ui_->tabs->setCurrentWidget(ui_->batch);
            act();
        });
    };
    toBatch(ui_->runA, [this] { ui_->batch->run(Part::A); });
    toBatch(ui_->runB, [this] { ui_->batch->run(Part::B); });
    toBatch(ui_->runC, [this] { ui_->batch->run(Part::C); });
    toBatch(ui_->runAll, [this] { ui_->batch->runAll(); });
    toBatch(ui_->solveFolder, [this] { ui_->batch->chooseFolder(); });
    toBatch(ui_->checkSolution, [this] { ui_->batch->showChecker(); });
    connect(ui_->cancelAll, &QAction::triggered, ui_->batch, &BatchPage::cancelAll);
}

void MainWindow::updateActions() {
    const BoardPage* board = page();
    for (QAction* action :
         {ui_->newGame, ui_->save, ui_->saveAs, ui_->copy, ui_->toStart, ui_->toEnd})
        action->setEnabled(board != nullptr);
    for (QAction* action : {ui_->zoomIn, ui_->zoomOut, ui_->zoomToFit})
        action->setEnabled(board && board->canZoom());
    ui_->othelloMenu->setEnabled(board == ui_->othello);
    ui_->undo->setEnabled(board && board->state().canUndo);
    ui_->redo->setEnabled(board && board->canRedo());
    const QString name = board ? QFileInfo(board->state().path).fileName() : QString();
    // A doubled placeholder stands for itself.
    setWindowTitle(name.isEmpty()
                       ? tr("Mohreh[*]")
                       : tr("%1[*] – Mohreh").arg(QString(name).replace("[*]", "[*][*]")));
    setWindowModified(board && board->state().unsaved);
}

BoardPage* MainWindow::page() const {
    return qobject_cast<BoardPage*>(ui_->tabs->currentWidget());
}

GameKind MainWindow::shownGame() const {
    return page() ? static_cast<GameKind>(ui_->tabs->currentIndex()) : GameKind::Wall;
}

void MainWindow::openFile(const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
    post(hub_, &EngineHub::openFile, path, shownGame());
}

void MainWindow::chooseFileToOpen() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a game, script or wall"), folder_);
    if (!path.isEmpty())
        openFile(path);
}

void MainWindow::save(bool askForName) {
    const BoardPage* board = page();
    QString path = board->state().path;
    if (askForName || path.isEmpty()) {
        path = askForSavePath(this, tr("Save the game"),
                              path.isEmpty() ? QDir(folder_).filePath(board->suggestedFileName())
                                             : path,
                              board->fileFilters());
    }
    if (path.isEmpty())
        return;
    folder_ = QFileInfo(path).absolutePath();
    post(board->engine(), &GameEngine::save, path);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QUrl url = event->mimeData()->urls().value(0); url.isLocalFile())
        openFile(url.toLocalFile());
    else
        post(hub_, &EngineHub::paste, event->mimeData()->text(), shownGame());
}

} // namespace mohreh::gui
