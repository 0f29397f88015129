#include "gui/othello/study_panel.h"

#include "engines/othello/othello_engine.h"
#include "gui/button_command.h"
#include "gui/page.h"
#include "ui_study_panel.h"

#include <QApplication>
#include <QTabBar>

namespace mohreh::gui {

using engines::OthelloEngine;

StudyPanel::StudyPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::StudyPanel>()) {
    ui_->setupUi(this);
    ui_->comment->setMinimumHeight(2 * fontMetrics().lineSpacing() + 12);
    sendOn(ui_->tree, &TreeView::nodeRequested, &OthelloEngine::goToNode);
    sendOn(ui_->backToGame, &QPushButton::clicked, &OthelloEngine::returnToMainLine);
    sendOn(ui_->promote, &QToolButton::clicked, &OthelloEngine::promoteVariation);
    sendOn(ui_->remove, &QToolButton::clicked, &OthelloEngine::deleteFromHere);
    sendOn(ui_->explorer, &ExplorerView::moveRequested, &OthelloEngine::explore);
    connect(ui_->comment, &QPlainTextEdit::textChanged, this, [this] {
        send(this, &OthelloEngine::setComment, snapshot_.gameNumber, commented_,
             ui_->comment->toPlainText());
    });
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (commented_ != snapshot_.node && QApplication::focusWidget() != ui_->comment)
            showComment();
    });
}

StudyPanel::~StudyPanel() = default;

QList<QAction*> StudyPanel::makeCommands() {
    return commandsOf({ui_->backToGame, ui_->promote, ui_->remove});
}

void StudyPanel::setNotes(const QList<MoveNote>& notes) {
    ui_->moves->setNotes(notes);
}

void StudyPanel::showOnlyMoves(bool only) {
    if (only == coveredTab_.has_value())
        return;
    if (only) {
        coveredTab_ = tab();
        ui_->pages->setCurrentWidget(ui_->moves);
    } else {
        setCurrentTab(ui_->pages, *coveredTab_);
        coveredTab_.reset();
    }
    ui_->pages->setFocusPolicy(only ? Qt::NoFocus
                                    : Qt::TabFocus); // or Tab would stick before its hidden bar
    for (QWidget* part : QWidgetList{ui_->adviceArea, ui_->pages->tabBar(), ui_->comment})
        part->setVisible(!only);
}

void StudyPanel::showView(const engines::OthelloView& view) {
    setEnabled(!view.board.exercise);
    ui_->moves->showView(view);
    ui_->bestLine->showView(view);
    ui_->explorer->setGames(view.list.explored);
    if (takeIfChanged(explorer_, view.list.explorer))
        ui_->explorer->setRows(*explorer_);
    if (takeIfChanged(review_, view.review))
        ui_->losses->setReview(*review_);
    ui_->pages->setTabVisible(ui_->pages->indexOf(ui_->losses), !review_->empty());
    if (view.board != snapshot_)
        showSnapshot(view.board);
    ui_->pages->setTabEnabled(ui_->pages->indexOf(ui_->explorer),
                              view.allowed.explorer || !isEnabled());
    ui_->backToGame->setEnabled(ui_->promote->isEnabled() && view.allowed.step);
    ui_->backToGame->setVisible(ui_->backToGame->isEnabled());
    ui_->remove->setEnabled(view.allowed.deleteMoves);
}

void StudyPanel::showSnapshot(const engines::OthelloSnapshot& snapshot) {
    // The computer's move must not take the editor from a person who is typing.
    const bool isTyping = ui_->comment->hasFocus() && ui_->comment->document()->isModified() &&
                          snapshot.line.size() == snapshot_.line.size() + 1;
    const bool changesGame = snapshot.gameNumber != snapshot_.gameNumber;
    const bool keepsEditor = snapshot.node == snapshot_.node || isTyping; // which may be ahead
    snapshot_ = snapshot;
    if (changesGame || !keepsEditor)
        showComment();
    ui_->tree->setSnapshot(snapshot);
    ui_->promote->setEnabled(
        std::ranges::find(*snapshot.tree, snapshot.line.back(), &engines::TreeCell::node)->column >
        0);
}

void StudyPanel::showComment() {
    const QSignalBlocker quiet(ui_->comment);
    commented_ = snapshot_.node;
    ui_->comment->setPlainText(snapshot_.comment);
}

QString StudyPanel::tab() const {
    return coveredTab_.value_or(currentTabOf(ui_->pages));
}

void StudyPanel::setTab(const QString& tab) {
    if (coveredTab_)
        coveredTab_ = tab;
    else
        setCurrentTab(ui_->pages, tab);
}

} // namespace mohreh::gui
