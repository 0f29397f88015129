#pragma once

#include "engines/check/check_engine.h"
#include "gui/check/student_table.h"

namespace Ui {
class ClassPanel;
}

namespace mohreh::gui {

// The gradebook: its runs, and of one of them the students and their commonest mistakes.
class ClassPanel : public QWidget {
    Q_OBJECT

public:
    explicit ClassPanel(QWidget* parent = nullptr);
    ~ClassPanel() override;

    void showView(const engines::ClassView& view);
    StudentTable::Choice choice() const;
    QList<QAction*> commands() const;
    // Marks the class in `path` on these too, in the run that is shown.
    void addProblems(const QString& path, const std::vector<problems::Task>& tasks);

signals:
    void rowOpened();
    void folderRequested();
    void chosenProblemRequested();

private:
    template <class Command, class... Arguments>
    void sendToMarker(Command command, const Arguments&... arguments);
    const problems::ClassRun& run() const { return view_.sheet->run; }
    std::vector<problems::Task> otherParts() const;
    std::vector<judge::SamePrograms> samePrograms() const;
    void connectStudent();
    void connectRun();
    void connectExports();
    void showRuns();
    void showSheet();
    void enableCommands();

    std::unique_ptr<Ui::ClassPanel> ui_;
    engines::ClassView view_;
};

} // namespace mohreh::gui
