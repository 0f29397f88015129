#pragma once

#include "othello/game.h"

#include <QListWidget>

namespace mohreh::gui {

// A line of play after a title, with each move to be clicked. It wraps, and is as high as the whole
// line needs. It does not shrink while it is shown, so that what lies under it keeps still.
class LineView : public QListWidget {
    Q_OBJECT

public:
    explicit LineView(QWidget* parent = nullptr);

    // An empty line has no title either.
    void setLine(const QString& title, const othello::Moves& line);
    void setLeastRows(int rows) { leastRows_ = rows; }
    const othello::Moves& line() const { return line_; }

signals:
    // Up to and with the move that was clicked.
    void movesChosen(const mohreh::othello::Moves& moves);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 2; }
    void choose(const QListWidgetItem* item);
    void fitHeight();

    QString title_;
    othello::Moves line_;
    int leastRows_ = 1;
    int rows_ = 0;
};

} // namespace mohreh::gui
