#pragma once

#include "engines/othello/othello_view.h"

#include <QMenu>

namespace mohreh::gui {

class BoardPage;
class OthelloBoard;

// The commands that take a game or a position out of Mohreh. It lives on the window's thread, and
// leaves the writing of files to the engine.
class ShareMenu : public QMenu {
    Q_OBJECT

public:
    ShareMenu(BoardPage& page, const OthelloBoard& board);

    void showView(const engines::OthelloView& view);

private:
    const engines::OthelloState& game() const;
    void showDiagram();
    void exportAnnotated();
    void exportBoard();
    void exportBytes(const QString& path, const QByteArray& bytes);

    BoardPage& page_;
    const OthelloBoard& board_;
    QList<QAction*> ofTheGame_; // and not of the board alone
};

} // namespace mohreh::gui
