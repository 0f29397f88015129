#pragma once

#include "gui/othello/board_painter.h"

#include <QListWidget>

namespace mohreh::gui {

// A line of play after a title, with each move numbered, in its side's colour, and to be clicked.
// It wraps, and is as high as the whole line needs. It does not shrink while it is shown, so that
// what lies under it keeps still.
class LineView : public QListWidget {
    Q_OBJECT

public:
    struct Line {
        othello::Game start = {};
        int firstNumber = 1;
        othello::Moves moves = {}; // with their passes

        bool operator==(const Line&) const = default;
    };

    explicit LineView(QWidget* parent = nullptr);

    // An empty line has no title either.
    void setLine(const QString& title, const Line& line);
    // Of a longer line only so many moves show, until the mark after them is clicked.
    void foldAfter(int moves) { mostFolded_ = moves; }
    const othello::Moves& line() const { return line_.moves; }

signals:
    // Up to and with the move that was clicked.
    void movesChosen(const mohreh::othello::Moves& moves);
    // The line as far as the move that the pointer or the keyboard is on, if it is on any.
    void pointedAt(const std::optional<mohreh::gui::LinePreview>& preview);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const;
    void showMoves(int most);
    bool isMove(const QListWidgetItem* item) const;
    void choose(const QListWidgetItem* item);
    void pointAt(const QListWidgetItem* item);
    void fitHeight();

    QString title_;
    Line line_;
    int mostFolded_ = std::numeric_limits<int>::max();
    int rows_ = 0;
    bool isPointedAt_ = false;
};

} // namespace mohreh::gui
