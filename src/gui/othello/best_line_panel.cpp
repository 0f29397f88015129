#include "gui/othello/best_line_panel.h"

#include "engines/othello/othello_engine.h"
#include "gui/look.h"
#include "gui/othello/board_painter.h"
#include "gui/page.h"
#include "ui_best_line_panel.h"

namespace mohreh::gui {

using engines::OthelloAdvice;
using engines::OthelloEngine;

BestLinePanel::BestLinePanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::BestLinePanel>()) {
    ui_->setupUi(this);
    makeQuiet(ui_->advice);
    connect(ui_->line, &LineView::movesChosen, this, [this](const othello::Moves& moves) {
        send(this, &OthelloEngine::playLine, gameNumber_, node_, moves);
    });
    showAdvice({});
}

BestLinePanel::~BestLinePanel() = default;

void BestLinePanel::showView(const engines::OthelloView& view) {
    gameNumber_ = view.gameNumber;
    node_ = view.board.node;
    start_ = {view.game().board(), view.game().cursor() + 1};
    if (takeIfChanged(advice_, view.advice))
        showAdvice(*advice_);
}

void BestLinePanel::showAdvice(const OthelloAdvice& advice) {
    const othello::Analysis& found = advice.analysis;
    QStringList lines;
    QString value;
    if (!found.moves.empty()) {
        lines = linesAbout(advice);
        value = leftToRight(valueText(found.moves.front(), advice.outcomeOnly));
    }
    // While values come and go with each move, the space stays.
    lines.resize(3);
    ui_->advice->setText(lines.join('\n'));
    ui_->line->setLine(value, {start_.start, start_.firstNumber, found.line});
    setVisible(advice.allMoves || !found.moves.empty());
}

QStringList BestLinePanel::linesAbout(const OthelloAdvice& advice) {
    const othello::Analysis& found = advice.analysis;
    const QString empties = advice.grown ? tr("Deepening; positions so far: %1").arg(*advice.grown)
                                         : tr("Empty squares: %1").arg(advice.empties);
    if (found.draft.exact()) {
        return {empties, advice.outcomeOnly ? tr("Solved: the outcomes are certain.")
                                            : tr("Solved: the values are exact.")};
    }
    const QString reach = reachText(found.draft);
    if (advice.allMoves && advice.fromBook != 0 &&
        std::popcount(advice.fromBook) < std::ssize(found.moves))
        return {empties, tr("Values on a light ground are the book’s"),
                tr("The others: %1").arg(reach)};
    if ((advice.fromBook & othello::only(found.moves.front().move)) != 0)
        return {empties, tr("From the opening book")};
    if (advice.kept != 0 && advice.allMoves)
        return {empties, reach,
                tr("From your kept analysis: %1 of %2")
                    .arg(std::popcount(advice.kept))
                    .arg(found.moves.size())};
    if (advice.allMoves && found.secondsToSolve && found.seconds > 0.05 && !advice.outcomeOnly)
        return {empties, reach, tr("Time to solve: %1").arg(durationText(*found.secondsToSolve))};
    return {empties, reach};
}

QString BestLinePanel::reachText(othello::Draft draft) {
    if (draft.depth == othello::Draft::toTheEnd && draft.margin() > 0)
        return tr("Within %1 discs, 95% certain").arg(draft.margin());
    if (draft.depth == othello::Draft::toTheEnd)
        return tr("To the end, %1% certain").arg(draft.percent());
    return tr("Moves looked ahead: %1").arg(draft.depth);
}

QString BestLinePanel::durationText(double seconds) {
    if (seconds < 90)
        return seconds < 3 ? tr("a moment") : tr("about %1 s").arg(qRound(seconds));
    if (seconds < 2 * 86400)
        return seconds < 5400 ? tr("about %1 min").arg(qRound(seconds / 60))
                              : tr("about %1 h").arg(qRound(seconds / 3600));
    return tr("days or more");
}

} // namespace mohreh::gui
