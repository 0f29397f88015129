#pragma once

#include "engines/othello/othello_view.h"
#include "gui/othello/othello_page_settings.h"

#include <QMenu>

namespace Ui {
class PracticePanel;
}

namespace mohreh::gui {

// Tells what is due, and starts each kind of exercise. It lives on the window's thread.
class PracticePanel : public QWidget {
    Q_OBJECT

public:
    explicit PracticePanel(QWidget* parent = nullptr);
    ~PracticePanel() override;

    PracticeChoices choices() const;
    void setChoices(const PracticeChoices& choices);
    void showView(const engines::OthelloView& view);
    void addCommandsTo(QMenu* menu);

signals:
    void linesRequested(mohreh::othello::Side side);

private:
    void showOverview(const engines::PracticeOverview& overview);
    othello::Side side() const;

    std::unique_ptr<Ui::PracticePanel> ui_;
    engines::PracticeOverview overview_;
};

} // namespace mohreh::gui
