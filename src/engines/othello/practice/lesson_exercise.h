#pragma once

#include "engines/othello/practice/exercise.h"
#include "othello/practice/lesson_task.h"
#include "othello/practice/lessons.h"

#include <set>

namespace mohreh::engines {

// The course, from one lesson on. Each has a few tasks. A rule's text stays beside them, and an
// idea's comes before them, with a worked example.
class LessonExercise final : public Exercise {
    Q_OBJECT

public:
    // There must be such a lesson.
    LessonExercise(Tools tools, int lesson);

    void next() override;
    void retry() override;

protected:
    void describe(ExerciseView& view) const override;
    void judge(othello::Square move) override;
    void hintGiven() override { explained_.reset(); }
    void answerRequested() override { explained_ = task_->tempting; }

private:
    static constexpr int tasksInLesson = 3;

    const othello::Lesson& lesson() const { return othello::lessons()[lesson_]; }
    bool isOver() const { return lesson_ == std::ssize(othello::lessons()); }
    bool showsExample() const { return step_ == 0 && lesson().teachesIdea(); }
    bool isSolved() const { return task_ && !played().moves.empty(); }
    bool leadsToNextLesson() const;
    void showTask();
    void describeBoard(ExerciseView& view) const;
    QString progressText() const;
    QString taskText() const;
    QString nextText() const;

    int lesson_;
    int step_ = -1;                            // 0 is the example, and the tasks count from 1
    std::optional<othello::LessonTask> task_;  // none while it is being made
    std::optional<othello::Square> explained_; // the move whose reasons are shown
    std::set<std::uint64_t> used_;
};

} // namespace mohreh::engines
