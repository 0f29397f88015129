#pragma once

#include "engines/othello/othello_view.h"

#include <QLabel>

namespace mohreh::gui {

// The discs that each side lost in each phase of a reviewed game.
class LossTable : public QFrame {
    Q_OBJECT

public:
    explicit LossTable(QWidget* parent = nullptr);

    void setReview(const engines::OthelloReview& review);

private:
    std::array<std::array<QLabel*, othello::phases>, 2> cells_{};
};

} // namespace mohreh::gui
