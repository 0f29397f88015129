#include "gui/othello/othello_table.h"

#include "gui/page.h"

namespace mohreh::gui {

OthelloTable::OthelloTable(QWidget* parent) : QWidget(parent) {
    board_->setObjectName("board");
    board_->setAccessibleName(tr("Othello board"));
}

void OthelloTable::showView(const engines::OthelloView& view) {
    dark_->showView(view);
    light_->showView(view);
    const auto [hasDark, hasLight] = view.game().match().usersSides();
    if (takeIfChanged(isLightBelow_, hasLight && !hasDark && !view.board.exercise))
        arrange();
}

void OthelloTable::offerPlayers(bool offered) {
    dark_->offerPlayers(offered);
    light_->offerPlayers(offered);
}

QSize OthelloTable::minimumSizeHint() const {
    const int side = 31 * fontMetrics().horizontalAdvance('0'); // for all that a strip can hold
    return {side, board_->minimumHeight() + heightOfStrips()};
}

void OthelloTable::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void OthelloTable::arrange() {
    const int side = std::min(width(), height() - heightOfStrips());
    const int top = (height() - side) / 2;
    board_->setGeometry((width() - side) / 2, top, side, side);
    const int wide = std::min(width(), std::max(side, minimumSizeHint().width()));
    const QRect strip((width() - wide) / 2, 0, wide, dark_->height());
    (isLightBelow_ ? dark_ : light_)->setGeometry(strip.translated(0, top - heightOfStrips() / 2));
    (isLightBelow_ ? light_ : dark_)->setGeometry(strip.translated(0, top + side + space::tight));
}

} // namespace mohreh::gui
