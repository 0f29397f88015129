#include "gui/wall/end_card.h"

#include "gui/icons.h"
#include "gui/look.h"
#include "gui/page.h"
#include "ui_end_card.h"

#include <QAccessible>

namespace mohreh::gui {

using engines::WallEngine;

EndCard::EndCard(QWidget* parent) : QFrame(parent), ui_(std::make_unique<Ui::EndCard>()) {
    ui_->setupUi(this);
    ui_->verdict->setFont(fontOf(TextSize::Title));
    ui_->endTitle->setFont(fontOf(TextSize::Title));
    layout()->setContentsMargins(space::wide, space::wide, space::wide, space::margin);
    ui_->closeEnding->setIcon(icon("remove"));
    // The buttons must not move when the solver's answers come.
    setMinimumWidth(21 * fontMetrics().horizontalAdvance("mi"));
    ui_->remarks->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QSizePolicy keepsRoom = ui_->appraisal->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    ui_->appraisal->setSizePolicy(keepsRoom);
    for (const QAbstractButton* button :
         QList<QAbstractButton*>{ui_->playAgain, ui_->retry, ui_->reviewEnding, ui_->closeEnding})
        connect(button, &QAbstractButton::clicked, this, &EndCard::buttonUsed);
    connect(ui_->playAgain, &QPushButton::clicked, this, &EndCard::playAgainRequested);
    connect(ui_->closeEnding, &QToolButton::clicked, this, &QWidget::hide);
    connect(ui_->retry, &QPushButton::clicked, this, [this] { send(this, &WallEngine::goTo, 0); });
    sendOn(ui_->reviewEnding, &QPushButton::clicked, &WallEngine::reviewEnding);
    connect(ui_->reviewEnding, &QPushButton::clicked, this, &EndCard::reviewRequested);
    ui_->appraisal->setTitle(tr("The solver tries this wall…"));
    hide();
}

EndCard::~EndCard() = default;

void EndCard::showView(const engines::WallView& view) {
    ui_->appraisal->showStatus(view.appraising);
    origin_ = view.origin;
    appraisal_ = view.appraisal;
    achievements_ = view.achievements;
    const engines::WallSnapshotPtr before =
        std::exchange(ended_, view.board->playedOut ? view.board : nullptr);
    if (!ended_)
        return hide();
    refresh();
    if (before && before->gameNumber == ended_->gameNumber)
        return;
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void EndCard::refresh() {
    if (isWon())
        ui_->endTitle->say(Tone::Good, title(), "trophy");
    else
        ui_->endTitle->say(Tone::Plain, title());
    ui_->verdict->setText(verdict());
    ui_->remarks->setText(remarks().join('\n'));
    ui_->retry->setPrimary(missesGoal());
    ui_->playAgain->setPrimary(!missesGoal());
    ui_->playAgain->setText(origin_.puzzle > 0 ? tr("Next puzzle") : tr("New wall"));
    setAccessibleDescription(title() + ' ' + verdict());
}

bool EndCard::missesGoal() const {
    return origin_.puzzle > 0 && ended_->score < origin_.goal;
}

// Where a single brick is a move, every wall clears, and only the best score is a win.
bool EndCard::isWon() const {
    if (origin_.puzzle > 0)
        return !missesGoal();
    const bool isBest = appraisal_.best && appraisal_.best->points <= ended_->score;
    return isBest || (ended_->wall.empty() && wall::smallestMove(ended_->rules) > 1);
}

QString EndCard::title() const {
    if (missesGoal())
        return tr("Puzzle %1 is not solved yet.").arg(origin_.puzzle);
    if (origin_.puzzle > 0)
        return tr("Puzzle %1 is solved!").arg(origin_.puzzle);
    return ended_->wall.empty() ? tr("The wall is cleared!") : tr("No move is left.");
}

QString EndCard::verdict() const {
    const QString score = leftToRight(grouped(ended_->score));
    const std::optional<wall::Value>& best = appraisal_.best;
    if (!best)
        return tr("You scored %1").arg(score);
    const QString solvers = leftToRight(grouped(best->points));
    if (best->points == ended_->score) {
        return (best->proven ? tr("%1, the best possible") : tr("%1; the solver found no more"))
            .arg(score);
    }
    return (best->proven ? tr("%1 of a possible %2") : tr("%1; the solver found %2"))
        .arg(score, solvers);
}

QStringList EndCard::remarks() const {
    QStringList lines;
    if (const auto move = appraisal_.costliestMove()) {
        const wall::MoveCost& worst = appraisal_.costs.at(*move);
        lines << (worst.proven ? tr("Move %1 lost the most points: %2.")
                               : tr("Move %1 lost the most points: about %2."))
                     .arg(*move + 1)
                     .arg(grouped(worst.cost));
    }
    if (origin_.preset) {
        const auto records = achievements_.recordsOf(*origin_.preset, ended_->rules);
        const auto own = std::ranges::find_if(records, [&](const engines::WallRecord& record) {
            return record.seed == origin_.seed && record.score == ended_->score;
        });
        if (own != records.end()) {
            lines << (own->hinted ? tr("No. %1 in your records, with hints.")
                                  : tr("No. %1 in your records."))
                         .arg(own - records.begin() + 1);
        }
    }
    return lines;
}

} // namespace mohreh::gui
