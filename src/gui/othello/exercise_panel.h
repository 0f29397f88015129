#pragma once

#include "engines/othello/othello_view.h"

#include <QMenu>

namespace Ui {
class ExercisePanel;
}

namespace mohreh::gui {

// An exercise's task, verdict and buttons. It lives on the window's thread.
class ExercisePanel : public QWidget {
    Q_OBJECT

public:
    explicit ExercisePanel(QWidget* parent = nullptr);
    ~ExercisePanel() override;

    void showView(const engines::OthelloView& view);
    void addCommandsTo(QMenu* menu);

signals:
    void studyRequested();

private:
    void showExercise(const std::optional<engines::ExerciseView>& exercise);

    std::unique_ptr<Ui::ExercisePanel> ui_;
    std::optional<engines::ExerciseView> exercise_;
};

} // namespace mohreh::gui
