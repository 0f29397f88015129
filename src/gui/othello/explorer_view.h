#pragma once

#include "othello/study/explorer.h"

#include <QTreeWidget>

namespace mohreh::gui {

// Each known move from the position on the board: its name, the book's value, and how it went in
// the listed games.
class ExplorerView : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Move, Name, Book, Games, Score, Discs };

    explicit ExplorerView(QWidget* parent = nullptr);

    void setRows(const std::vector<othello::ExplorerRow>& rows);
    void showStatistics(bool shown);

signals:
    void moveRequested(mohreh::othello::Square square);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    bool showsStatistics_ = false;
};

} // namespace mohreh::gui
