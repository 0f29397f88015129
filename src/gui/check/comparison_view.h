#pragma once

#include "judge/comparison.h"

#include <QWidget>

namespace Ui {
class ComparisonView;
}

namespace mohreh::gui {

// One step of a game: the boards that are known of it, side by side, and what the rules say.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonView(QWidget* parent = nullptr);
    ~ComparisonView() override;

    void showComparison(const judge::Comparison& comparison);

private:
    void fitReasoning();

    std::unique_ptr<Ui::ComparisonView> ui_;
};

} // namespace mohreh::gui
