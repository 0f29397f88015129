#pragma once

#include "gui/look.h"
#include "problems/contests.h"

#include <QWidget>

namespace Ui {
class ResultPanel;
}

namespace mohreh::gui {

class OwnInputPanel;

// One program's verdict, source and cases, and its faults, each on boards and as text. A contest's
// answer stays hidden until it is asked for.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultPanel(QWidget* parent = nullptr);
    ~ResultPanel() override;

    // Only the person's own program can be tried, and played beside.
    enum class Owner { Person, Student };
    void showReport(const judge::Report& report, problems::ProblemKind problem, Owner owner);
    OwnInputPanel* ownInput() const;
    // In place of a report.
    void showMessage(Tone tone, const QString& headline, const QString& explanation,
                     const QString& details = {});

signals:
    void showRequested(const mohreh::judge::Fault& fault, int caseNumber);
    // The fault is empty if there is none.
    void playBesideRequested(const mohreh::judge::Fault& fault, int caseNumber);

private:
    const judge::Fault* chosenFault() const;
    QString headline() const;
    void showFault();
    void showCases();
    void showViews(const judge::Fault& fault);
    // `quoted` is what a compiler or a program has written, which comes after our own words.
    void showDetails(const QString& details, const QString& quoted);
    void explain(const QString& explanation);

    std::unique_ptr<Ui::ResultPanel> ui_;
    judge::Report report_;
    problems::ProblemKind problem_ = {};
    Owner owner_ = Owner::Student;
};

} // namespace mohreh::gui
