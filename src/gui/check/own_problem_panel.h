#pragma once

#include "gui/check/problem_settings.h"
#include "problems/contests.h"

#include <QWidget>

namespace Ui {
class OwnProblemPanel;
}

namespace mohreh::gui {

// The problems that a person has defined, of which one is chosen. Each edit is kept at once.
class OwnProblemPanel : public QWidget {
    Q_OBJECT

public:
    explicit OwnProblemPanel(QWidget* parent = nullptr);
    ~OwnProblemPanel() override;

    OwnProblems problems() const;
    void setProblems(const OwnProblems& problems);

    // Adds the problem in this folder, unless it is there already, and chooses it.
    void chooseExample(const QString& name, const QString& folder);
    void fill(problems::Task& settings) const;
    // The chosen one's pack and limits, which the page edits.
    ProblemOptions options() const;
    void setOptions(const ProblemOptions& options);

signals:
    void chosen();

private:
    void choose(int index);
    void keepEdits();

    std::unique_ptr<Ui::OwnProblemPanel> ui_;
    QList<OwnProblem> problems_;
    bool isFilling_ = false;
};

} // namespace mohreh::gui
