#pragma once

#include <QSplitter>

namespace mohreh::gui {

// In pixels, once the person has dragged a divider. Until then 0, for a share of the window.
struct ColumnWidths {
    int tools = 0;
    int moves = 0;

    void forEach(const QString& page, const auto& visit) {
        visit(page + "/panels.toolsWidth", tools);
        visit(page + "/panels.movesWidth", moves);
    }
};

// The layout of every board's page: its tools, the board, and its moves. The two side panels can be
// resized and hidden. They scroll when they are short of room, and in a narrow window they share a
// column, so that the board keeps its size.
class BoardColumns : public QSplitter {
    Q_OBJECT

public:
    BoardColumns(QWidget* tools, QWidget* board, QWidget* moves);

    ColumnWidths widths() const { return widths_; }
    void setWidths(ColumnWidths widths) { widths_ = widths; }
    void showPanels(bool tools, bool moves);
    // For while the tools include a table.
    void widenTools(bool wide);
    // For moves that are lines of text.
    void widenMoves() { movesPercent_ = 33; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isNarrow() const { return tools_->parent() == lastColumn_; }
    void arrange();
    void rememberWidths();

    QWidget* tools_;
    QWidget* moves_;
    QSplitter* lastColumn_;
    ColumnWidths widths_;
    int movesPercent_ = 27;
    bool toolsShown_ = true;
    bool movesShown_ = true;
    bool wideTools_ = false;
};

} // namespace mohreh::gui
