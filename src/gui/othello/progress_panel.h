#pragma once

#include "engines/othello/othello_view.h"
#include "gui/othello/progress_cards.h"

namespace mohreh::gui {

// The Progress mode: how the user has done over time, in cards that each lead to their practice. It
// lives on the window's thread.
class ProgressPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProgressPanel(QWidget* parent = nullptr);

    void showView(const engines::OthelloView& view);
    QSize minimumSizeHint() const override;

signals:
    void levelChosen(int level);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(int columns);
    void showProgress();
    void showLosses(int phase);
    void showReasons();
    void showLevels();

    QGridLayout* cells_;
    std::array<TrendCard*, othello::phases> losses_{};
    TrendCard* deck_ = nullptr;
    TrendCard* rating_ = nullptr;
    RowsCard* levels_ = nullptr;
    RowsCard* reasons_ = nullptr;
    int columns_ = 0;
    engines::Shared<engines::PlayerProgress> progress_;
};

} // namespace mohreh::gui
