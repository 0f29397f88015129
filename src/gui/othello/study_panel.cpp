#include "gui/othello/study_panel.h"

#include "engines/post.h"
#include "gui/button_command.h"
#include "ui_study_panel.h"

namespace mohreh::gui {

using engines::OthelloEngine;
using engines::post;

StudyPanel::StudyPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::StudyPanel>()) {
    ui_->setupUi(this);
    ui_->comment->setMinimumHeight(2 * fontMetrics().lineSpacing() + 12);
    ui_->moves->setValueHint(tr("Black’s lead after the move"));
    connect(ui_->reviewPanel, &ReviewPanel::notesChanged, ui_->moves, &MovePanel::setNotes);
    connect(ui_->reviewPanel, &ReviewPanel::nextMoveChanged, this,
            &StudyPanel::nextMoveReviewChanged);
}

StudyPanel::~StudyPanel() = default;

void StudyPanel::addCommandsTo(QWidget* page) {
    addCommands(page, ui_->reviewPanel->makeCommands() + commandsOf({ui_->promote, ui_->remove}));
}

void StudyPanel::attach(OthelloEngine* engine) {
    ui_->moves->attach(engine);
    ui_->reviewPanel->attach(engine);
    ui_->bestLine->attach(engine);
    connect(ui_->tree, &TreeView::nodeRequested, engine, &OthelloEngine::goToNode);
    connect(ui_->promote, &QToolButton::clicked, engine, &OthelloEngine::promoteVariation);
    connect(ui_->remove, &QToolButton::clicked, engine, &OthelloEngine::deleteFromHere);
    connect(ui_->explorer, &ExplorerView::moveRequested, engine, &OthelloEngine::explore);
    connect(ui_->comment, &QPlainTextEdit::textChanged, this, [this, engine] {
        post(engine, &OthelloEngine::setComment, snapshot_.gameNumber, snapshot_.node,
             ui_->comment->toPlainText());
    });
    connect(engine, &OthelloEngine::changed, this, &StudyPanel::showSnapshot);
    connect(engine->library, &engines::OthelloLibrary::explored, ui_->explorer,
            &ExplorerView::setRows);
    connect(engine->library, &engines::OthelloLibrary::listChanged, this,
            [this](const engines::GameList& list) {
                ui_->explorer->showStatistics(list.files->games.size() > 0);
            });
}

void StudyPanel::showSnapshot(const engines::OthelloSnapshot& snapshot) {
    // Otherwise the editor is ahead of the engine, and must be left alone.
    if (snapshot.node != snapshot_.node || snapshot.gameNumber != snapshot_.gameNumber) {
        const QSignalBlocker quiet(ui_->comment);
        ui_->comment->setPlainText(snapshot.comment);
    }
    snapshot_ = snapshot;
    ui_->tree->setSnapshot(snapshot);
    ui_->pages->setTabEnabled(ui_->pages->indexOf(ui_->explorer), snapshot.match.aids);
    ui_->promote->setEnabled(
        std::ranges::find(*snapshot.tree, snapshot.line.back(), &engines::TreeCell::node)->column >
        0);
    ui_->remove->setEnabled(snapshot.node != othello::Tree::root && snapshot.match.aids);
}

} // namespace mohreh::gui
