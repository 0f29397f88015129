#pragma once

#include "engines/othello/othello_view.h"

#include <QMenu>

namespace Ui {
class GameSources;
}

namespace mohreh::gui {

// The buttons above the list of games: what to list, and what to add to My games or the reference.
// It lives on the window's thread.
class GameSources : public QWidget {
    Q_OBJECT

public:
    explicit GameSources(QWidget* parent = nullptr);
    ~GameSources() override;

    void showView(const engines::OthelloView& view);
    QList<QAction*> makeCommands();

signals:
    void fileRequested();
    void openRequested(const QStringList& paths);
    void scoreSheetRequested();
    // By a command that needs the Games mode.
    void wanted();

private:
    void connectReference();
    void addToReference(QStringList paths);
    void askForImport();
    void showParts();

    std::unique_ptr<Ui::GameSources> ui_;
    QMenu* const removals_ = new QMenu(this);
    QList<engines::ReferencePart> parts_;
    QStringList ownNames_;
};

} // namespace mohreh::gui
