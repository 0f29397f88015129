#pragma once

#include "engines/othello/othello_view.h"
#include "gui/othello/line_view.h"

#include <QWidget>

namespace Ui {
class BestLinePanel;
}

namespace mohreh::gui {

// The best line of a hint or of the live values, and how far it can be trusted. It lives on the
// window's thread, and shows itself while there is advice.
class BestLinePanel : public QWidget {
    Q_OBJECT

public:
    explicit BestLinePanel(QWidget* parent = nullptr);
    ~BestLinePanel() override;

    void showView(const engines::OthelloView& view);

private:
    void showAdvice(const engines::OthelloAdvice& advice);
    static QStringList linesAbout(const engines::OthelloAdvice& advice);
    static QString reachText(othello::Draft draft);
    static QString durationText(double seconds);

    std::unique_ptr<Ui::BestLinePanel> ui_;
    engines::Shared<engines::OthelloAdvice> advice_;
    LineView::Line start_; // with no moves
    int gameNumber_ = 0;
    othello::Tree::Id node_ = othello::Tree::root;
};

} // namespace mohreh::gui
