#include "engines/othello/practice/lesson_exercise.h"

#include "engines/seeds.h"
#include "othello/practice/task_maker.h"
#include "othello/study/canonical.h"

namespace mohreh::engines {

using namespace othello;

namespace {

// A good move needs no long proof.
Moves startOf(Moves line) {
    constexpr std::size_t mostMoves = 6;
    line.resize(std::min(line.size(), mostMoves));
    return line;
}

} // namespace

LessonExercise::LessonExercise(Tools exerciseTools, int lesson)
    : Exercise(std::move(exerciseTools)), lesson_(lesson) {}

void LessonExercise::next() {
    if (isOver())
        return;
    task_.reset();
    setBoard(Record(played()), lastMove());
    if (++step_ > tasksInLesson) {
        ++lesson_;
        step_ = 0;
    }
    if (isOver())
        return;
    if (step_ == 0 && !lesson().teachesIdea())
        step_ = 1;
    search(
        [lesson = lesson(), used = used_, seed = freshSeed()](Searcher& searcher,
                                                              const std::stop_token& stop) {
            std::mt19937_64 seeded(seed);
            return makeLessonTask(searcher, lesson, seeded, used, stop);
        },
        [this](const std::optional<LessonTask>& task) {
            task_ = task;
            used_.insert(keyOf(task->position));
            showTask();
        });
}

void LessonExercise::retry() {
    if (task_)
        showTask();
}

bool LessonExercise::leadsToNextLesson() const {
    return step_ == tasksInLesson && lesson_ + 1 < std::ssize(lessons());
}

void LessonExercise::showTask() {
    explained_.reset();
    setBoard({task_->position.setup()}, task_->lastMove);
    if (!showsExample())
        return ask(task_->answer().move, startOf(task_->answer().line));
    explained_ = task_->tempting;
    say(Tone::Plain, [tempting = *task_->tempting, answer = task_->answer().move] {
        return tr("%1 turns more discs, but %2 is better.").arg(textOf(tempting), textOf(answer));
    });
}

void LessonExercise::judge(Square move) {
    const JudgedMove& judged = task_->judged(move);
    const auto verdict = [said = judged.verdict] { return QString::fromStdString(said.text()); };
    if (judged.merit == JudgedMove::Merit::Wrong) {
        explained_ = move;
        return say(Tone::Wrong, verdict, judged.line);
    }
    explained_ = task_->tempting;
    makeMove(move);
    say(Tone::Right, verdict, startOf(judged.line));
    if (lesson().topic == Lesson::Topic::Count && !board().isOver())
        afterPause([this] { makeMove(*each(board().position().moves())); });
}

void LessonExercise::describe(ExerciseView& view) const {
    if (isOver()) {
        view.title = tr("The course is over");
        view.task = tr("Now play the computer. The mistakes of your games will come back here as "
                       "puzzles.");
        return;
    }
    view.title = QString::fromStdString(lesson().title);
    view.source = progressText();
    view.task = taskText();
    view.nextText = nextText();
    view.canRetry = isSolved();
    view.lessonReached = lesson_;
    if (isSolved() && leadsToNextLesson())
        view.lessonReached = lesson_ + 1;
    if (task_)
        describeBoard(view);
}

void LessonExercise::describeBoard(ExerciseView& view) const {
    if (view.hinted == 0)
        view.hinted = task_->marked;
    if (showsExample())
        view.answer = task_->answer().move;
    if (!explained_)
        return;
    view.wrongMove = explained_;
    view.explained = *explained_;
    view.reasons = task_->judged(*explained_).reasons;
    if (isSolved()) { // their squares belong to another line
        for (Reason& reason : view.reasons)
            reason.squares = 0;
    }
}

QString LessonExercise::progressText() const {
    if (showsExample())
        return tr("Lesson %1: an example").arg(lesson_ + 1);
    return tr("Lesson %1: task %2 of %3").arg(lesson_ + 1).arg(step_).arg(tasksInLesson);
}

QString LessonExercise::taskText() const {
    QStringList paragraphs;
    if (showsExample() || !lesson().teachesIdea())
        paragraphs << QString::fromStdString(lesson().text);
    if (task_ && !showsExample()) {
        QString side = tr("You are White.");
        if (task_->position.sideToMove() == Side::Dark)
            side = tr("You are Black.");
        paragraphs << side + ' ' + QString::fromStdString(task_->question.text());
    }
    return paragraphs.join("\n\n");
}

QString LessonExercise::nextText() const {
    if (showsExample())
        return tr("Try it");
    if (!isSolved())
        return tr("Skip");
    if (leadsToNextLesson())
        return tr("Next lesson");
    return tr("Next");
}

} // namespace mohreh::engines
