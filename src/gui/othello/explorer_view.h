#pragma once

#include "othello/study/collection.h"

#include <QTreeWidget>

namespace mohreh::gui {

// The moves that the listed games made from the position on the board.
class ExplorerView : public QTreeWidget {
    Q_OBJECT

public:
    explicit ExplorerView(QWidget* parent = nullptr);

    void setBranches(const std::vector<othello::Branch>& branches);

signals:
    void moveRequested(mohreh::othello::Square square);
};

} // namespace mohreh::gui
