#include "gui/board_columns.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace mohreh::gui {
namespace {

constexpr int leastBoardSide = 520;
constexpr int narrowWidth = 820;

// Scrolls up and down, and is never narrower than its contents.
class SidePanel final : public QScrollArea {
public:
    SidePanel(QWidget* contents, const char* name) {
        setObjectName(name);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidgetResizable(true);
        setWidget(contents);
    }

    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 80};
    }
    QSize sizeHint() const override { return minimumSizeHint(); }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::event(event);
    }
};

} // namespace

BoardColumns::BoardColumns(QWidget* tools, QWidget* board, QWidget* moves)
    : tools_(new SidePanel(tools, "toolsPanel")), moves_(new SidePanel(moves, "movesPanel")),
      lastColumn_(new QSplitter(Qt::Vertical)) {
    setObjectName("panels");
    lastColumn_->addWidget(moves_);
    lastColumn_->setChildrenCollapsible(false);
    setChildrenCollapsible(false);
    addWidget(tools_);
    addWidget(board);
    addWidget(lastColumn_);
    connect(this, &QSplitter::splitterMoved, this, &BoardColumns::rememberWidths);
}

void BoardColumns::showPanels(bool tools, bool moves) {
    toolsShown_ = tools;
    movesShown_ = moves;
    arrange();
}

void BoardColumns::widenTools(bool wide) {
    wideTools_ = wide;
    arrange();
}

void BoardColumns::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    arrange();
}

void BoardColumns::arrange() {
    // The window's width, because its own grows with what it holds.
    const bool narrow = window()->width() < narrowWidth;
    if (narrow && !isNarrow()) {
        lastColumn_->insertWidget(0, tools_);
        lastColumn_->setSizes({height(), height()});
    } else if (!narrow && isNarrow()) {
        insertWidget(0, tools_);
    }
    tools_->setVisible(toolsShown_);
    moves_->setVisible(movesShown_);
    lastColumn_->setVisible(movesShown_ || (narrow && toolsShown_));

    int first = widths_.tools > 0 ? widths_.tools : std::min(width() / 5, 320);
    if (wideTools_)
        first = std::max(first, std::min(width() / 3, 520));
    int last = widths_.moves > 0 ? widths_.moves : std::min(width() * movesPercent_ / 100, 460);
    if (narrow || !toolsShown_)
        first = 0;
    if (lastColumn_->isHidden())
        last = 0;
    const int room =
        std::max(0, width() - std::min(height(), std::max(leastBoardSide, height() * 4 / 5)));
    if (const int wanted = first + last; wanted > room) {
        first = first * room / wanted;
        last = last * room / wanted;
    }
    const int dividers = (first > 0 ? 1 : 0) + (last > 0 ? 1 : 0);
    const int board = width() - first - last - dividers * handleWidth();
    // A size of 0 would collapse a panel, where any other gives it its least.
    first = std::max(first, 1);
    last = std::max(last, 1);
    setSizes(narrow ? QList{board, last} : QList{first, board, last});
}

void BoardColumns::rememberWidths() {
    if (toolsShown_ && !isNarrow())
        widths_.tools = tools_->width();
    if (!lastColumn_->isHidden())
        widths_.moves = lastColumn_->width();
}

} // namespace mohreh::gui
