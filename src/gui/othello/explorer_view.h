#pragma once

#include "engines/othello/list/othello_library.h"

#include <QTreeWidget>

namespace mohreh::gui {

// Each known move from the position on the board: its name, the book's value, how it went in
// the listed games or the reference and in My games, and whether a repertoire has it.
class ExplorerView : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Move, Name, Book, Games, Score, Discs, Own };

    explicit ExplorerView(QWidget* parent = nullptr);

    void setRows(const std::vector<othello::ExplorerRow>& rows);
    void setGames(const engines::ExploredGames& games);

signals:
    void moveRequested(mohreh::othello::Square square);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static void describeOwn(QTreeWidgetItem& item, const othello::ExplorerRow& row);
    void fitColumns();

    engines::ExploredGames games_;
};

} // namespace mohreh::gui
