#pragma once

#include "engines/wall/wall_engine.h"

#include <QWidget>

namespace Ui {
class AdvicePanel;
}

namespace mohreh::gui {

// The buttons that ask the solver about the wall on the board, and its answers in words. It lives
// on the window's thread, and shows only what the advisor last said.
class AdvicePanel : public QWidget {
    Q_OBJECT

public:
    explicit AdvicePanel(QWidget* parent = nullptr);
    ~AdvicePanel() override;

    void showView(const engines::WallView& view);
    void addCommandsTo(QWidget* page);
    bool showsValues() const;
    void setShowsValues(bool shown);

signals:
    // By a command whose answer is shown here.
    void wanted();

private:
    void showLine(const engines::LineAdvice& advice);
    void showValues(const engines::MoveValues& values);
    void showReview(const std::vector<wall::MoveCost>& costs);

    std::unique_ptr<Ui::AdvicePanel> ui_;
    engines::WallAdvice advice_;
};

} // namespace mohreh::gui
