#pragma once

#include "engines/othello/othello_engine.h"

#include <QMenu>

namespace Ui {
class ExercisePanel;
}

namespace mohreh::gui {

// An exercise's task, verdict and buttons. It lives on the window's thread, and shows itself while
// there is an exercise.
class ExercisePanel : public QWidget {
    Q_OBJECT

public:
    explicit ExercisePanel(QWidget* parent = nullptr);
    ~ExercisePanel() override;

    void attach(engines::OthelloEngine* engine);
    void addCommandsTo(QMenu* menu);
    void showExercise(const std::optional<engines::ExerciseView>& exercise);

private:
    std::unique_ptr<Ui::ExercisePanel> ui_;
};

} // namespace mohreh::gui
