#pragma once

#include "engines/batch/part_job.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace Ui {
class PartCard;
}

namespace mohreh::gui {

// One of the problem's three parts: its values, its job, and its result.
class PartCard : public QWidget {
    Q_OBJECT

public:
    explicit PartCard(QWidget* parent = nullptr);
    ~PartCard() override;

    void attach(engines::Part part, engines::PartJob* job);
    // Reduces the result that is there; nothing needs to run again.
    void setDelta(std::uint64_t delta);
    void resetValues();
    void run();
    void cancel();

signals:
    void showRequested(const mohreh::engines::PartReport& report);

private:
    void showReport(const engines::PartReport& report);
    void showResult();
    void showTime(double seconds);

    std::unique_ptr<Ui::PartCard> ui_;
    engines::Part part_ = engines::Part::A;
    engines::PartJob* job_ = nullptr;
    std::uint64_t delta_ = wall::problemDelta;
    engines::PartReport report_;
    QElapsedTimer clock_;
    QTimer ticker_;
};

} // namespace mohreh::gui
