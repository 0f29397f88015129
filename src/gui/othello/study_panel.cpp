#include "gui/othello/study_panel.h"

#include "engines/post.h"
#include "gui/button_command.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/othello/board_painter.h"
#include "gui/othello/review_graph.h"
#include "ui_study_panel.h"

namespace mohreh::gui {

using engines::OthelloEngine;
using engines::post;
using engines::ReviewedMove;
using othello::Side;

StudyPanel::StudyPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::StudyPanel>()) {
    ui_->setupUi(this);
    ui_->review->setIcon(icon("review"));
    ui_->job->setRunButton(ui_->review);
    ui_->tryAgain->setIcon(icon("undo"));
    ui_->comment->setMinimumHeight(4 * fontMetrics().lineSpacing() + 12);
    ui_->pages->setTabVisible(ui_->pages->indexOf(ui_->explorer), false);
    showAdvice({});
    showReview({});
}

StudyPanel::~StudyPanel() = default;

void StudyPanel::addCommandsTo(QWidget* page) {
    addCommands(page, {new ButtonCommand(ui_->review, {Qt::CTRL | Qt::Key_G}),
                       new ButtonCommand(ui_->tryAgain, {Qt::CTRL | Qt::Key_T}),
                       new ButtonCommand(ui_->promote), new ButtonCommand(ui_->remove)});
}

void StudyPanel::attach(OthelloEngine* engine) {
    ui_->moves->attach(engine);
    ui_->job->attach(engine->reviewer->reviewing);
    connect(ui_->job, &JobBar::runRequested, engine, &OthelloEngine::review);
    connect(ui_->tryAgain, &QPushButton::clicked, engine, &OthelloEngine::tryAgain);
    connect(ui_->tree, &TreeView::nodeRequested, engine, &OthelloEngine::goToNode);
    connect(ui_->graph, &ReviewGraph::nodeRequested, engine, &OthelloEngine::goToNode);
    connect(ui_->promote, &QToolButton::clicked, engine, &OthelloEngine::promoteVariation);
    connect(ui_->remove, &QToolButton::clicked, engine, &OthelloEngine::deleteFromHere);
    connect(ui_->explorer, &ExplorerView::moveRequested, engine, &OthelloEngine::play);
    connect(ui_->comment, &QPlainTextEdit::textChanged, this, [this, engine] {
        post(engine, &OthelloEngine::setComment, snapshot_.gameNumber, snapshot_.node,
             ui_->comment->toPlainText());
    });
    connect(engine, &OthelloEngine::changed, this, &StudyPanel::showSnapshot);
    connect(engine->advisor, &engines::OthelloAdvisor::adviceChanged, this,
            &StudyPanel::showAdvice);
    connect(engine->reviewer, &engines::OthelloReviewer::reviewChanged, this,
            &StudyPanel::showReview);
    connect(engine->library, &engines::OthelloLibrary::explored, ui_->explorer,
            &ExplorerView::setBranches);
    connect(engine->library, &engines::OthelloLibrary::listChanged, this,
            [this](const engines::GameList& list) {
                ui_->pages->setTabVisible(ui_->pages->indexOf(ui_->explorer),
                                          list.files->games.size() > 0);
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
    ui_->graph->setCurrent(snapshot.node);
    ui_->promote->setEnabled(
        std::ranges::find(*snapshot.tree, snapshot.line.back(), &engines::TreeCell::node)->column >
        0);
    ui_->remove->setEnabled(snapshot.node != othello::Tree::root);
    showLosses();
}

void StudyPanel::showAdvice(const engines::OthelloAdvice& advice) {
    ui_->advice->setText(adviceText(advice));
    // While values come and go with each move, the space stays.
    ui_->advice->setVisible(advice.allMoves || !advice.analysis.moves.empty());
}

QString StudyPanel::adviceText(const engines::OthelloAdvice& advice) const {
    const othello::Analysis& found = advice.analysis;
    if (found.moves.empty())
        return "\n\n";
    QString line = valueText(found.value, found.moves.front().draft.exact()) + ' ';
    for (const othello::Square move : found.line)
        line += ' ' + (move == othello::pass ? tr("pass")
                                             : QString::fromStdString(othello::nameOf(move)));
    ui_->advice->setToolTip(leftToRight(line));
    line = leftToRight(fontMetrics().elidedText(
        line, Qt::ElideRight, rect().marginsRemoved(layout()->contentsMargins()).width()));
    if (found.draft.exact())
        return tr("%1\nSolved: the values are exact.\n").arg(line);
    const QString reach = reachText(found.draft);
    if (advice.allMoves && advice.fromBook != 0) {
        if (std::popcount(advice.fromBook) == std::ssize(found.moves))
            return line + '\n' + tr("From the opening book") + '\n';
        return line + '\n' + tr("On light plates: from the book") + '\n' +
               tr("The others: %1").arg(reach);
    }
    if ((advice.fromBook & othello::only(found.moves.front().move)) != 0)
        return line + '\n' + tr("From the opening book") + '\n';
    const bool guesses = advice.allMoves && found.secondsToSolve && found.seconds > 0.05;
    return line + '\n' + reach + '\n' +
           (guesses ? tr("Time to solve: %1").arg(durationText(*found.secondsToSolve)) : QString());
}

QString StudyPanel::reachText(othello::Draft draft) {
    if (draft.depth == othello::Draft::toTheEnd)
        return tr("To the end, %1% certain").arg(draft.percent());
    return tr("%1 moves deep").arg(draft.depth);
}

QString StudyPanel::durationText(double seconds) {
    if (seconds < 90)
        return seconds < 3 ? tr("a moment") : tr("about %1 s").arg(qRound(seconds));
    if (seconds < 2 * 86400)
        return seconds < 5400 ? tr("about %1 min").arg(qRound(seconds / 60))
                              : tr("about %1 h").arg(qRound(seconds / 3600));
    return tr("days or more");
}

void StudyPanel::showReview(const engines::OthelloReview& review) {
    review_ = review;
    ui_->graph->setMoves(review);
    ui_->tryAgain->setEnabled(!review.empty());
    showLosses();
}

void StudyPanel::showLosses() {
    QList<MoveListModel::Note> notes;
    std::array<othello::Value, 2> totals{};
    std::optional<ReviewedMove> next;
    for (const ReviewedMove& move : review_) {
        totals[static_cast<int>(move.side)] += move.loss;
        if (move.from == snapshot_.node && !snapshot_.editing)
            next = move;
        if (move.number < std::ssize(snapshot_.line) && snapshot_.line[move.number] == move.to) {
            notes.resize(move.number);
            const QString loss = lossText(move.loss, move.exact);
            QString note;
            if (loss.toDouble() != 0)
                note = (markOf(move) + " −" + loss).trimmed();
            else if (move.fromBook)
                note = tr("book");
            notes.last() = {note, sentenceAbout(move)};
        }
    }
    ui_->moves->setNotes(notes);
    emit nextMoveReviewChanged(next);

    QString text = tr("Discs lost: Black %1, White %2.")
                       .arg(lossText(totals[0], true), lossText(totals[1], true));
    if (const auto& puzzle = snapshot_.puzzle) {
        text = (puzzle->side == Side::Dark ? tr("Black lost %2 discs with %1. Find a better move.")
                                           : tr("White lost %2 discs with %1. Find a better move."))
                   .arg(QString::fromStdString(othello::nameOf(puzzle->move)),
                        lossText(puzzle->loss, puzzle->exact));
    } else {
        text += '\n' + (next ? sentenceAbout(*next) : QString());
    }
    ui_->losses->setText(text);
    ui_->losses->setVisible(!review_.empty());
}

} // namespace mohreh::gui
