#pragma once

#include "engines/batch/check_job.h"

#include <QWidget>

namespace Ui {
class CheckPanel;
}

namespace mohreh::gui {

class CheckPanel : public QWidget {
    Q_OBJECT

public:
    explicit CheckPanel(QWidget* parent = nullptr);
    ~CheckPanel() override;

    void attach(engines::CheckJob* job);
    void cancel();

signals:
    void showRequested(mohreh::judge::ProblemKind problem, const mohreh::judge::Report& report);

private:
    judge::Settings settings() const;
    void showLimits();
    void showState(const engines::CheckState& state);
    void showRow();
    const judge::Submission* chosenRow() const;
    static QString verdictText(const judge::Submission& row);

    std::unique_ptr<Ui::CheckPanel> ui_;
    engines::CheckJob* job_ = nullptr;
    engines::CheckState state_;
};

} // namespace mohreh::gui
