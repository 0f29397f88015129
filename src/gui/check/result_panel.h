#pragma once

#include "gui/look.h"
#include "problems/contests.h"

#include <QWidget>

namespace Ui {
class ResultPanel;
}

namespace mohreh::gui {

// One program's verdict and faults, each with its case on two boards and as text. A contest's
// answer stays hidden until it is asked for.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultPanel(QWidget* parent = nullptr);
    ~ResultPanel() override;

    void showReport(const judge::Report& report, problems::ProblemKind problem);
    // In place of a report.
    void showMessage(Tone tone, const QString& headline, const QString& explanation,
                     const QString& details = {});

signals:
    void showRequested(const mohreh::judge::Fault& fault, int caseNumber);

private:
    const judge::Fault* chosenFault() const;
    QString headline() const;
    void showFault();
    void showComparison(const judge::Comparison& comparison);
    // `quoted` is what a compiler or a program has written, which comes after our own words.
    void showDetails(const QString& details, const QString& quoted);
    void explain(const QString& explanation);

    std::unique_ptr<Ui::ResultPanel> ui_;
    judge::Report report_;
    problems::ProblemKind problem_ = {};
};

} // namespace mohreh::gui
