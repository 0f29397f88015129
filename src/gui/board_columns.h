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

// What a side panel asks for: a share of the width, and at least the room of so many digits.
struct ColumnShare {
    int percent;
    int leastDigits;
};

// The layout of every board's page: the board, its tools, and its moves. The two panels can be
// resized and hidden. They scroll when they are short of room, and in a narrow window they share a
// column, so that the board keeps its size.
class BoardColumns : public QSplitter {
    Q_OBJECT

public:
    // What the page's mode does with the second panel. The board grows only if it is left out.
    // One that is only to be beside the tools is covered by them in a narrow window.
    enum class Moves { Shown, ShownBesideTools, CoveredByTools, LeftOut };

    BoardColumns(QWidget* board, QWidget* tools, ColumnShare toolsShare, QWidget* moves,
                 ColumnShare movesShare);

    ColumnWidths widths() const { return widths_; }
    void setWidths(ColumnWidths widths);
    // As the person has chosen.
    void showPanels(bool tools, bool moves);
    void setMoves(Moves moves);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int leastOf(ColumnShare share) const;
    int widthOf(ColumnShare share, int dragged) const;
    void arrange();
    void rememberWidths();

    QWidget* const tools_;
    QWidget* const moves_;
    QSplitter* const side_;
    const ColumnShare toolsShare_;
    const ColumnShare movesShare_;
    ColumnWidths widths_;
    Moves movesUse_ = Moves::Shown;
    bool toolsShown_ = true;
    bool movesShown_ = true;
};

} // namespace mohreh::gui
