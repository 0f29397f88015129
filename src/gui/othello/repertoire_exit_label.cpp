#include "gui/othello/repertoire_exit_label.h"

#include "engines/othello/othello_engine.h"
#include "gui/othello/repertoire_panel.h"
#include "gui/page.h"

namespace mohreh::gui {

RepertoireExitLabel::RepertoireExitLabel(QWidget* parent) : LinkLabel(parent) {
    setAccessibleName(tr("Where the game left your repertoire"));
    connect(this, &QLabel::linkActivated, this,
            [this] { send(this, &engines::OthelloEngine::goToNode, before_); });
}

void RepertoireExitLabel::showView(const engines::OthelloView& view) {
    exit_ = view.repertoire.exit;
    if (!exit_)
        return;
    const othello::Tree& tree = *view.game().tree();
    before_ = tree[tree.movesTo(tree.mainEnd()).at(exit_->number - 1)].parent;
    const QString move =
        "<a href=move>" +
        tr("move %1, %2").arg(QString::number(exit_->number), engines::textOf(exit_->move)) +
        "</a>";
    switch (exit_->cause) {
    case othello::RepertoireExit::Cause::Player:
        return setText(tr("You left your repertoire with %1. It has %2.")
                           .arg(move, textOfChoice(exit_->prepared)));
    case othello::RepertoireExit::Cause::Opponent:
        return setText(tr("Your opponent left your repertoire with %1.").arg(move));
    case othello::RepertoireExit::Cause::End:
        return setText(tr("Your repertoire ended before %1.").arg(move));
    }
}

} // namespace mohreh::gui
