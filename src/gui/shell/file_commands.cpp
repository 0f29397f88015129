#include "gui/shell/file_commands.h"

#include "engines/engine_hub.h"
#include "engines/post.h"
#include "gui/board_page.h"
#include "gui/file_dialogs.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/shell/replaced_dialog.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMenu>

namespace mohreh::gui {

using engines::EngineHub;
using engines::post;

namespace {

void empty(QMenu* menu) {
    for (QAction* action : menu->actions()) { // one of them may be running
        menu->removeAction(action);
        action->deleteLater();
    }
}

// An ampersand of the person's must not mark an access key.
QString asMenuText(const QString& text) {
    return leftToRight(QString(text).replace('&', "&&"));
}

} // namespace

FileCommands::FileCommands(QWidget* window, EngineHub* hub)
    : QObject(window), window_(window), hub_(hub) {
    setObjectName("files");
}

void FileCommands::restore(const QString& folder, const QStringList& recent) {
    folder_ = folder;
    recent_ = recent;
    emit recentChanged();
}

void FileCommands::addRecent(const QString& path) {
    constexpr int mostRecent = 10;
    recent_.removeAll(path);
    recent_ = (QStringList{path} + recent_).mid(0, mostRecent);
    emit recentChanged();
}

void FileCommands::listRecentFilesIn(QMenu* menu,
                                     const std::function<void(const QString&)>& reopen) {
    menu->setToolTipsVisible(true);
    menu->menuAction()->setVisible(false);
    connect(this, &FileCommands::recentChanged, menu, [this, menu, reopen] {
        empty(menu);
        for (const QString& path : recent_) {
            const QString place = QDir::toNativeSeparators(path);
            QAction* action = menu->addAction(
                asMenuText(menu->fontMetrics().elidedText(place.simplified(), Qt::ElideLeft, 420)));
            action->setToolTip("<qt>" + place.toHtmlEscaped());
            connect(action, &QAction::triggered, this, [reopen, path] { reopen(path); });
        }
        menu->menuAction()->setVisible(!recent_.isEmpty());
    });
}

void FileCommands::openExample(const QString& fileName, const QString& gameName) {
    post(hub_->opener, &engines::FileOpener::openCopy, ":/examples/" + fileName, gameName);
}

void FileCommands::rememberFolderOf(const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
}

void FileCommands::open(const QStringList& paths, const QString& shown) {
    rememberFolderOf(paths.first());
    post(hub_->opener, &engines::FileOpener::openFiles, paths, shown);
}

void FileCommands::chooseAndOpen(const QString& shown) {
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Open a game, script, wall or program"), folder_);
    if (!path.isEmpty())
        open({path}, shown);
}

void FileCommands::save(const BoardPage& page, bool askForName) {
    const QString own = page.gameView().path;
    if (!askForName && !own.isEmpty())
        return post(page.gameEngine()->document, &engines::Document::save);
    const QString path = askForSavePath(
        window_, tr("Save the game"),
        own.isEmpty() ? QDir(folder_).filePath(page.suggestedFileName()) : own, page.fileFilters());
    if (path.isEmpty())
        return;
    rememberFolderOf(path);
    post(page.gameEngine()->document, &engines::Document::saveAs, path);
}

void FileCommands::offerCopy(QMenu* menu, const QString& text, const QString& path,
                             const QString& gameName) {
    QAction* action = menu->addAction(icon(gameName), text);
    action->setObjectName(QFileInfo(path).fileName());
    connect(action, &QAction::triggered, this,
            [=, this] { post(hub_->opener, &engines::FileOpener::openCopy, path, gameName); });
}

void FileCommands::listExamples(QMenu* menu) {
    const auto add = [&](const QString& gameName, const QString& file, const QString& title) {
        offerCopy(menu, title, ":/examples/" + file, gameName);
    };
    add("othello", "wipe-out.sgf", tr("The shortest game, with comments"));
    add("othello", "sample.sgf", tr("The problem’s sample"));
    add("othello", "ending.obf", tr("An ending to solve"));
    add("othello", "games.txt", tr("A list of games, with the explorer"));
    menu->addSeparator();
    add("chess", "mates.chess", tr("Mates, escapes and refusals"));
    add("chess", "far.chess", tr("Pawns at the ends of the board"));
    menu->addSeparator();
    add("wall", "greed.wall", tr("A small wall where greed loses"));
    add("wall", "cypress.txt", tr("A picture, typed in letters"));
    add("wall", "samegame.wall", tr("A SameGame board of the usual size"));
    menu->addSeparator();
    QAction* problem = menu->addAction(icon("check"), tr("A problem of one's own, to check"));
    problem->setObjectName("best-run");
    connect(problem, &QAction::triggered, this, [this, problem] {
        post(hub_->check, &engines::CheckEngine::openExample, problem->objectName());
    });
}

QString FileCommands::textOf(const engines::ReplacedGame& game) const {
    QString text = game.gameName;
    for (const engines::GameEngine* engine : hub_->games) {
        if (engine->type.name == game.gameName)
            text = engine->type.translatedTitle();
    }
    if (game.moveCount)
        text = tr("%1, moves: %2").arg(text, grouped(*game.moveCount));
    if (!game.summary.isEmpty())
        text = tr("%1, %2").arg(text, leftToRight(game.summary));
    return tr("%1, %2").arg(text, leftToRight(game.time.toString("yyyy-MM-dd HH:mm:ss")));
}

void FileCommands::listReplaced(QMenu* menu, const QList<engines::ReplacedGame>& games) {
    constexpr int mostInMenu = 20;
    empty(menu);
    for (const engines::ReplacedGame& game : games.mid(0, mostInMenu))
        offerCopy(menu, textOf(game).replace('&', "&&"), game.path, game.gameName);
    if (games.size() > mostInMenu) {
        menu->addSeparator();
        QAction* all = menu->addAction(tr("All %1…").arg(grouped(games.size())));
        all->setObjectName("allReplaced");
        connect(all, &QAction::triggered, this, [this, games] { chooseReplaced(games); });
    }
    menu->menuAction()->setVisible(!games.isEmpty());
}

void FileCommands::chooseReplaced(const QList<engines::ReplacedGame>& games) {
    QStringList texts;
    for (const engines::ReplacedGame& game : games)
        texts << textOf(game);
    auto* dialog = new ReplacedDialog(texts, window_);
    connect(dialog, &ReplacedDialog::chosen, this, [this, games](int index) {
        post(hub_->opener, &engines::FileOpener::openCopy, games[index].path,
             games[index].gameName);
    });
    dialog->open();
}

} // namespace mohreh::gui
