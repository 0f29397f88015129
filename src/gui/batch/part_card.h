#pragma once

#include "engines/batch/part_runner.h"
#include "gui/batch/batch_settings.h"

#include <QWidget>

namespace Ui {
class PartCard;
}

namespace mohreh::gui {

// One of the wall problem's three parts: its values, its job, and its result, which is greyed out
// while it is for other values.
class PartCard : public QWidget {
    Q_OBJECT

public:
    explicit PartCard(QWidget* parent = nullptr);
    ~PartCard() override;

    PartValues values() const;
    void setValues(const PartValues& values);
    void setPart(wall::ContestPart part);
    void showView(const engines::PartView& view);
    void setDelta(std::uint64_t delta);
    void resetValues();
    // The exact value, and the plot of how it grew.
    void showWorking(bool shown);
    void run();

private:
    wall::PartTask task() const;
    void showWall();
    void showResult();
    QString detail() const;

    std::unique_ptr<Ui::PartCard> ui_;
    wall::ContestPart part_ = wall::ContestPart::A;
    engines::Shared<wall::PartResult> shown_;
    std::uint64_t delta_ = wall::problemDelta;
    wall::PartResult result_; // with the Δ that is typed
};

} // namespace mohreh::gui
