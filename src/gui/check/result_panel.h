#pragma once

#include "gui/look.h"
#include "judge/report.h"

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

    // `hasBoard` says whether a game's tab can show its cases.
    void showReport(const judge::Report& report, bool hasBoard);
    // In place of a report.
    void showMessage(Tone tone, const QString& headline, const QString& explanation,
                     const QString& details = {});

    static QString nameOf(judge::Verdict verdict);
    static Tone toneOf(judge::Verdict verdict);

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
    bool hasBoard_ = false;
};

} // namespace mohreh::gui
