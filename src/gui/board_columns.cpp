#include "gui/board_columns.h"

#include "gui/look.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace mohreh::gui {
namespace {

// Scrolls up and down, and is never narrower than its contents.
class SidePanel final : public QScrollArea {
public:
    SidePanel(QWidget* contents, const char* name) {
        setObjectName(name);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setViewportMargins(1, 0, 1, 0); // right to left, a splitter cuts a pixel off
        setWidgetResizable(true);
        setWidget(contents);
    }

    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width() + 2,
                80};
    }
    QSize sizeHint() const override { return minimumSizeHint(); }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::event(event);
    }
};

} // namespace

BoardColumns::BoardColumns(QWidget* board, QWidget* tools, ColumnShare toolsShare, QWidget* moves,
                           ColumnShare movesShare)
    : tools_(new SidePanel(tools, "toolsPanel")), moves_(new SidePanel(moves, "movesPanel")),
      side_(new QSplitter), toolsShare_(toolsShare), movesShare_(movesShare) {
    setObjectName("panels");
    side_->setObjectName("sidePanels");
    side_->addWidget(tools_);
    side_->addWidget(moves_);
    addWidget(board);
    addWidget(side_);
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), side_}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(space::wide - space::tight);
        connect(splitter, &QSplitter::splitterMoved, this, &BoardColumns::rememberWidths);
    }
}

void BoardColumns::setWidths(ColumnWidths widths) {
    widths_ = widths;
    arrange();
}

void BoardColumns::showPanels(bool tools, bool moves) {
    toolsShown_ = tools;
    movesShown_ = moves;
    arrange();
}

void BoardColumns::setMoves(Moves moves) {
    if (moves == movesUse_)
        return;
    movesUse_ = moves;
    arrange();
}

void BoardColumns::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    arrange();
}

int BoardColumns::leastOf(ColumnShare share) const {
    return share.leastDigits * fontMetrics().horizontalAdvance('0');
}

int BoardColumns::widthOf(ColumnShare share, int dragged) const {
    const int least = leastOf(share);
    return dragged > 0 ? dragged : std::clamp(width() * share.percent / 100, least, 2 * least);
}

// The board's width rests on nothing that the panels hold, so that it keeps still as they change.
void BoardColumns::arrange() {
    const bool movesHaveRoom = movesShown_ && movesUse_ != Moves::LeftOut;
    tools_->setVisible(toolsShown_);
    side_->setVisible(toolsShown_ || movesHaveRoom);

    const int tools = toolsShown_ ? widthOf(toolsShare_, widths_.tools) : 0;
    const int moves = movesHaveRoom ? widthOf(movesShare_, widths_.moves) : 0;
    const int room = width() - height() * 4 / 5;
    const bool hasTwo = toolsShown_ && movesHaveRoom;
    const bool isStacked = hasTwo && room < leastOf(toolsShare_) + leastOf(movesShare_);
    moves_->setVisible(movesShown_ && (movesUse_ == Moves::Shown ||
                                       (movesUse_ == Moves::ShownBesideTools && !isStacked)));
    int side = std::min(room, tools + moves + (hasTwo ? handleWidth() : 0));
    if (isStacked) {
        const int least = std::max(leastOf(toolsShare_), leastOf(movesShare_));
        side = std::max(least, std::min(room, std::max({tools, moves, least * 3 / 2})));
    }
    side = std::max(side, 1); // 0 would collapse it, where any other gives it its least
    setSizes({width() - handleWidth() - side, side});

    const bool wasStacked = side_->orientation() == Qt::Vertical;
    side_->setOrientation(isStacked ? Qt::Vertical : Qt::Horizontal);
    if (!isStacked)
        side_->setSizes({std::max(tools, 1), std::max(moves, 1)});
    else if (!wasStacked)
        side_->setSizes({height(), height()});
}

void BoardColumns::rememberWidths() {
    if (movesUse_ == Moves::CoveredByTools && toolsShown_) {
        const int moves = movesShown_ ? widthOf(movesShare_, widths_.moves) + handleWidth() : 0;
        widths_.tools = std::max(leastOf(toolsShare_), tools_->width() - moves);
        return;
    }
    if (!tools_->isHidden())
        widths_.tools = tools_->width();
    if (!moves_->isHidden())
        widths_.moves = moves_->width();
}

} // namespace mohreh::gui
