#pragma once

#include "engines/othello/othello_view.h"
#include "gui/othello/othello_page_settings.h"

#include <QWidget>

namespace Ui {
class AnalysePanel;
}

namespace mohreh::gui {

class BesidePanel;
class OthelloBoard;
class ReviewPanel;

// The Analyse mode: the tools of the board, the editor, and the review. It lives on the window's
// thread.
class AnalysePanel : public QWidget {
    Q_OBJECT

public:
    explicit AnalysePanel(QWidget* parent = nullptr);
    ~AnalysePanel() override;

    void attach(OthelloBoard* board);
    ReviewPanel* review() const;
    BesidePanel* beside() const;
    AnalysisChoices choices() const;
    void setChoices(const AnalysisChoices& choices);
    void showView(const engines::OthelloView& view);
    void hideValues();
    void offerToKeepGame() { editDetails(true); }
    void showContestAnswer();

    QList<QAction*> studyCommands() const;
    QList<QAction*> detailsCommands() const;
    QList<QAction*> boardCommands() const;

signals:
    // By a command that needs this mode.
    void wanted();

private:
    void connectEditor(OthelloBoard* board);
    void editDetails(bool adding);

    std::unique_ptr<Ui::AnalysePanel> ui_;
    engines::OthelloView view_;
};

} // namespace mohreh::gui
