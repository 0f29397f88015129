#include "gui/othello/review_panel.h"

#include "engines/othello/othello_engine.h"
#include "gui/button_command.h"
#include "gui/look.h"
#include "gui/othello/value_tones.h"
#include "gui/page.h"
#include "othello/study/review_text.h"
#include "ui_review_panel.h"

namespace mohreh::gui {

using engines::OthelloEngine;
using othello::ReviewedMove;

ReviewPanel::ReviewPanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::ReviewPanel>()) {
    ui_->setupUi(this);
    for (QWidget* label : QWidgetList{ui_->nothingYet, ui_->reach, ui_->whichMove})
        makeQuiet(label);
    ui_->verdict->setFont(pixelFont(font(), QFontInfo(font()).pixelSize(), true));
    // So that the graph keeps its size from move to move, unless a move has much to say.
    ui_->moveCard->setMinimumHeight(9 * fontMetrics().lineSpacing() + space::margin);
    for (LineView* line : {ui_->betterLine, ui_->refutation})
        line->foldAfter(3);
    ui_->job->setRunButton(ui_->review);
    ui_->deepening->setRunButton(ui_->deeper, tr("Stop"));
    ui_->findingRows->setSpacing(space::margin);
    connectCommands();
    showReview();
}

ReviewPanel::~ReviewPanel() = default;

QList<QAction*> ReviewPanel::makeCommands() {
    return {new ButtonCommand(ui_->review, {Qt::CTRL | Qt::Key_G}),
            new ButtonCommand(ui_->deeper, {Qt::CTRL | Qt::SHIFT | Qt::Key_G}),
            new ButtonCommand(ui_->tryAgain, {Qt::CTRL | Qt::Key_T})};
}

void ReviewPanel::connectCommands() {
    connect(ui_->openGame, &QPushButton::clicked, this, &ReviewPanel::fileRequested);
    for (const JobBar* bar : {ui_->job, ui_->deepening})
        connect(bar, &JobBar::runRequested, this, &ReviewPanel::started);
    sendOn(ui_->job, &JobBar::runRequested, &OthelloEngine::review);
    sendOn(ui_->deepening, &JobBar::runRequested, &OthelloEngine::reviewDeeper);
    sendOn(ui_->tryAgain, &QPushButton::clicked, &OthelloEngine::tryAgain);
    sendOn(ui_->graph, &ReviewGraph::nodeRequested, &OthelloEngine::goToNode);
    connect(ui_->turning, &QLabel::linkActivated, this,
            [this](const QString& node) { send(this, &OthelloEngine::goToNode, node.toInt()); });
    for (const auto& [line, start] :
         {std::pair(ui_->betterLine, &ReviewedMove::from), {ui_->refutation, &ReviewedMove::to}}) {
        connect(
            line, &LineView::movesChosen, this, [this, node = start](const othello::Moves& moves) {
                clickedFrom_ = (*move_).*node;
                send(this, &OthelloEngine::playLine, snapshot_.gameNumber, *clickedFrom_, moves);
            });
    }
}

void ReviewPanel::showView(const engines::OthelloView& view) {
    ui_->job->showStatus(view.reviewing);
    ui_->review->setEnabled(view.allowed.review);
    ui_->deepening->showStatus(view.deepening);
    ui_->deeper->setEnabled(view.allowed.review &&
                            !std::ranges::all_of(*view.review, &ReviewedMove::exact));
    const bool isNewBoard = takeIfChanged(snapshot_, view.board);
    if (isNewBoard && snapshot_.clickedLineFrom != clickedFrom_)
        clickedFrom_.reset();
    if (takeIfChanged(review_, view.review))
        showReview();
    else if (isNewBoard)
        showMove();
    showNextStep(view);
}

void ReviewPanel::showNextStep(const engines::OthelloView& view) {
    const bool hasMoves = view.game().moveCount() > 0;
    const bool isReviewed = !review_->empty();
    const bool isWhole = isReviewed && review_->back().to == view.game().line().back();
    ui_->nothingYet->setVisible(!isReviewed);
    if (!view.game().match().allowsAids())
        ui_->nothingYet->setText(
            tr("This game is played without aids. It can be reviewed when it is over."));
    else if (hasMoves)
        ui_->nothingYet->setText(
            tr("A review draws the course of the game here, and explains its mistakes."));
    else
        ui_->nothingYet->setText(
            tr("Play moves on the board, or open or paste a game. Its review will be here."));
    ui_->openGame->setVisible(!hasMoves);
    // A narrow column has room for only one of Review and Deeper beside Try again.
    const bool isDeepening = view.deepening.isRunning();
    const bool offersReview =
        hasMoves && (view.reviewing.isRunning() || (!isWhole && !clickedFrom_ && !isDeepening));
    ui_->review->setVisible(offersReview);
    ui_->review->setPrimary(!isReviewed);
    ui_->tryAgain->setVisible(isReviewed);
    ui_->deeper->setVisible(isReviewed && !offersReview);
}

void ReviewPanel::showReview() {
    const engines::OthelloReview& review = *review_;
    ui_->findings->setVisible(!review.empty());
    ui_->graph->setMoves(review);
    ui_->reach->setFullText(QString::fromStdString(othello::reachSentence(review)));
    ui_->tryAgain->setEnabled(!review.empty());
    const QString sentence = QString::fromStdString(othello::turningSentence(review));
    const ReviewedMove* turning = othello::turningMoveOf(review);
    ui_->turning->setText(turning == nullptr ? sentence
                                             : QStringLiteral("<a href=\"%1\">%2</a>")
                                                   .arg(QString::number(turning->from), sentence));
    showMove();
}

void ReviewPanel::showMove() {
    ui_->graph->setCurrent(snapshot_.node);
    std::optional<ReviewedMove> next;
    if (const auto found = std::ranges::find(*review_, snapshot_.node, &ReviewedMove::from);
        found != review_->end() && !snapshot_.editing && !snapshot_.exercise)
        next = *found;
    std::vector<othello::Reason> reasons;
    if (next)
        reasons = reasonsAgainst(snapshot_.board.position(), *next);
    if (!clickedFrom_) {
        move_ = next;
        before_ = othello::Game(snapshot_.board);
        ui_->reasons->setReasons(reasons);
    }
    ui_->verdict->setText(move_ ? QString::fromStdString(sentenceAbout(*move_))
                                : tr("Click in the graph or the list, to read about a move."));
    ui_->whichMove->setText(move_ ? tr("The game went on with move %1.").arg(move_->number)
                                  : QString());
    ui_->whichMove->setVisible(move_.has_value());
    showLines();
    emit nextMoveChanged(next, squaresOfFirst(reasons));
    emit notesChanged(notes());
}

void ReviewPanel::showLines() {
    LineView::Line better;
    LineView::Line refutation;
    if (move_) {
        better = {before_, move_->number, move_->betterLine};
        refutation = {before_, move_->number + 1, move_->refutation};
        refutation.start.play(move_->move);
    }
    ui_->betterLine->setLine(ui_->betterLine->accessibleName(), better);
    ui_->refutation->setLine(ui_->refutation->accessibleName(), refutation);
}

QList<MoveNote> ReviewPanel::notes() const {
    QList<MoveNote> notes;
    for (const ReviewedMove& move : *review_) {
        if (move.number >= std::ssize(snapshot_.line) || snapshot_.line[move.number] != move.to)
            break;
        const QString loss = QString::fromStdString(othello::lossText(move.loss, move.exact));
        QString cost;
        if (move.dealt)
            cost = tr("dealt");
        else if (loss.toDouble() != 0)
            cost = (QString::fromStdString(markOf(move)) + " −" + loss).trimmed();
        else if (move.fromBook)
            cost = tr("book");
        notes.resize(move.number);
        notes.last() = {cost,
                        QString::fromStdString(othello::valueText(move.darksLead(), move.exact)),
                        QString::fromStdString(sentenceAbout(move)), toneOfLoss(move.loss)};
    }
    return notes;
}

} // namespace mohreh::gui
