#include "gui/othello/play_panel.h"

#include "gui/button_command.h"
#include "gui/icons.h"
#include "gui/othello/new_game_dialog.h"
#include "gui/othello/result_text.h"
#include "gui/page.h"
#include "gui/question.h"
#include "othello/study/review_text.h"
#include "ui_play_panel.h"

namespace mohreh::gui {

using engines::Match;
using engines::MatchSettings;
using engines::OthelloEngine;

PlayPanel::PlayPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::PlayPanel>()) {
    ui_->setupUi(this);
    ui_->result->setFont(fontOf(TextSize::Title));
    ui_->hint->setIcon(icon("hint"));
    ui_->takeBack->setIcon(icon(isRightToLeft() ? "redo" : "undo"));
    ui_->moveNow->setIcon(icon("play"));
    ui_->rematch->setIcon(icon("rematch"));
    ui_->leavingCells->setContentsMargins(0, space::wide, 0, 0); // so that no slip hits Resign
    ui_->newMatch->setIcon(icon("new"));
    ui_->resign->setIcon(icon("resign"));
    for (QWidget* part : QWidgetList{ui_->resultCard, ui_->aids, ui_->series, ui_->resign})
        part->hide();
    connectButtons();
}

PlayPanel::~PlayPanel() = default;

void PlayPanel::connectButtons() {
    connect(ui_->playComputer, &QPushButton::clicked, this, &PlayPanel::playComputer);
    connect(ui_->newMatch, &QToolButton::clicked, this, &PlayPanel::askForMatch);
    connect(ui_->rematch, &QPushButton::clicked, this, [this] {
        if (startUnlessOnClock(&OthelloEngine::rematch))
            emit gameStarted();
    });
    connect(ui_->resign, &QToolButton::clicked, this, &PlayPanel::resign);
    sendOn(ui_->hint, &QPushButton::clicked, &OthelloEngine::hint);
    sendOn(ui_->takeBack, &QPushButton::clicked, &OthelloEngine::undo);
    sendOn(ui_->moveNow, &QPushButton::clicked, &OthelloEngine::moveNow);
    connect(ui_->reviewGame, &QPushButton::clicked, this, [this] {
        if (view_.review->empty())
            send(this, &OthelloEngine::review);
        else if (const othello::ReviewedMove* turning = othello::turningMoveOf(*view_.review))
            send(this, &OthelloEngine::goToNode, turning->from);
        emit reviewRequested();
    });
    connect(ui_->turningMove, &QLabel::linkActivated, ui_->reviewGame, &QPushButton::click);
}

void PlayPanel::addCommandsTo(QWidget* page) {
    const auto starter = [this](const QString& text, const char* name,
                                void (OthelloEngine::*start)()) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, [this, start] { startUnlessOnClock(start); });
        return action;
    };
    QAction* usualStart = starter(tr("Startin&g position"), "emptyBoard", &OthelloEngine::newGame);
    usualStart->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    addCommands(page, {new ButtonCommand(ui_->playComputer), new ButtonCommand(ui_->newMatch),
                       new ButtonCommand(ui_->rematch, {Qt::Key_N}), new ButtonCommand(ui_->resign),
                       usualStart,
                       starter(tr("Start from an XOT-style &opening"), "randomOpening",
                               &OthelloEngine::startFromRandomOpening)});
    addCommands(page, {new ButtonCommand(ui_->hint, {Qt::CTRL | Qt::Key_H}),
                       new ButtonCommand(ui_->moveNow, {Qt::CTRL | Qt::Key_M})});
}

bool PlayPanel::mayLeaveGame() {
    const bool isOnClock =
        view_.state && view_.game().match().isTimed() && view_.game().match().isUnderWay();
    return !isOnClock ||
           confirm(this, tr("New game"), tr("A game on a clock is under way. Leave it unfinished?"),
                   tr("Leave it"));
}

bool PlayPanel::startUnlessOnClock(void (OthelloEngine::*start)()) {
    const bool starts = mayLeaveGame();
    if (starts)
        send(this, start);
    emit buttonUsed();
    return starts;
}

void PlayPanel::playComputer() {
    if (startUnlessOnClock(&OthelloEngine::playComputer))
        emit gameStarted();
}

void PlayPanel::askForMatch() {
    auto* dialog = new NewGameDialog(this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        send(this, &OthelloEngine::startMatch, dialog->settings());
        emit gameStarted();
        emit buttonUsed();
    });
    QStringList lists = view_.list.recentPaths;
    if (const io::GameFiles& open = *view_.list.games.files;
        open.path.isEmpty() && open.games.size() > 0)
        lists.prepend(QString()); // it was pasted
    dialog->offer(view_.nextMatch, lists);
}

void PlayPanel::resign() {
    if (confirm(this, tr("Resign"), tr("Resign this game? It goes to My games as a loss."),
                tr("Resign")))
        send(this, &OthelloEngine::resign);
    emit buttonUsed();
}

bool PlayPanel::showsResult() const {
    return !ui_->resultCard->isHidden();
}

void PlayPanel::showView(const engines::OthelloView& view) {
    view_ = view;
    const Match& match = view.game().match();
    const bool wasPlayedHere = match.people() < 2 || match.began.isValid();
    const QString result = wasPlayedHere ? resultText(view.game()) : QString();
    const bool isOn =
        result.isEmpty() && (match.isCompetitive() || match.people() < 2 ||
                             (match.phase == Match::Phase::Playing && view.game().moveCount() > 0));
    ui_->resultCard->setVisible(!result.isEmpty());
    ui_->start->setVisible(result.isEmpty() && !isOn);
    ui_->aids->setVisible(isOn && match.allowsAids());
    ui_->resign->setVisible(view.allowed.resign);
    ui_->resign->setEnabled(view.allowed.resign);
    ui_->hint->setEnabled(view.allowed.hint);
    ui_->takeBack->setEnabled(view.canUndo);
    ui_->moveNow->setEnabled(view.allowed.moveNow);
    ui_->rematch->setEnabled(view.allowed.rematch);
    ui_->nextGame->setText(nextGameText());
    const auto [won, drawn, lost] = view.match.series;
    ui_->series->setText(
        tr("In this series you have won %1, drawn %2 and lost %3.").arg(won).arg(drawn).arg(lost));
    ui_->series->setVisible(match.series.games() > 0);
    if (!result.isEmpty())
        showEnding(result);
}

void PlayPanel::showEnding(const QString& result) {
    if (view_.match.series.won > view_.game().match().series.won)
        ui_->result->say(Tone::Good, result, "trophy");
    else
        ui_->result->say(Tone::Plain, result, "resign");
    const engines::OthelloReview& review = *view_.review;
    QString sentence = QString::fromStdString(othello::turningSentence(review)).toHtmlEscaped();
    if (review.empty())
        sentence = tr("The review will name the move that turned the game.");
    else if (othello::turningMoveOf(review) != nullptr)
        sentence = "<a href=\"turn\">" + sentence + "</a>";
    ui_->turningMove->setText(sentence);
}

QString PlayPanel::nextGameText() const {
    const MatchSettings next =
        engines::MatchStarter::againstComputer(view_.nextMatch, view_.game().match());
    const std::array colours{tr("You will have Black, against level %1."),
                             tr("You will have White, against level %1."),
                             tr("You will have either colour, against level %1.")};
    QStringList sentences{colours.at(static_cast<std::size_t>(next.colour)).arg(next.level)};
    if (next.seconds > 0)
        sentences << tr("Minutes for each side: %1.").arg(next.seconds / 60);
    sentences << tr("Or move on the board, for a game between two people.");
    return sentences.join(' ');
}

} // namespace mohreh::gui
