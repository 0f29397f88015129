#include "gui/othello/exercise_panel.h"

#include "engines/othello/othello_engine.h"
#include "gui/button_command.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/page.h"
#include "ui_exercise_panel.h"

namespace mohreh::gui {

using engines::OthelloEngine;
using Outcome = engines::ExerciseView::Tone;

ExercisePanel::ExercisePanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::ExercisePanel>()) {
    ui_->setupUi(this);
    ui_->title->setFont(fontOf(TextSize::Title));
    ui_->exerciseHint->setIcon(icon("hint"));
    ui_->showAnswer->setIcon(icon("values"));
    ui_->retryExercise->setIcon(icon("undo"));
    ui_->studyPosition->setIcon(icon("graph"));
    ui_->outcome->setFont(fontOf(TextSize::Heading));
    makeQuiet(ui_->source);
    for (const auto& [button, command] :
         {std::pair(static_cast<QAbstractButton*>(ui_->exerciseHint), &OthelloEngine::hint),
          {ui_->showAnswer, &OthelloEngine::showAnswer},
          {ui_->retryExercise, &OthelloEngine::retryExercise},
          {ui_->next, &OthelloEngine::nextTask},
          {ui_->endExercise, &OthelloEngine::endExercise},
          {ui_->studyPosition, &OthelloEngine::studyExercise}})
        sendOn(button, &QAbstractButton::clicked, command);
    connect(ui_->studyPosition, &QToolButton::clicked, this, &ExercisePanel::studyRequested);
    sendOn(ui_->proof, &LineView::movesChosen, &OthelloEngine::showExerciseLine);
    showExercise({});
}

ExercisePanel::~ExercisePanel() = default;

void ExercisePanel::showView(const engines::OthelloView& view) {
    ui_->searching->showStatus(view.exerciseSearch);
    if (takeIfChanged(exercise_, view.board.exercise))
        showExercise(exercise_);
}

void ExercisePanel::addCommandsTo(QMenu* menu) {
    addCommands(menu,
                {new ButtonCommand(ui_->showAnswer, {Qt::Key_S}),
                 new ButtonCommand(ui_->retryExercise, {Qt::Key_R}),
                 new ButtonCommand(ui_->next, {Qt::Key_N}), new ButtonCommand(ui_->studyPosition),
                 new ButtonCommand(ui_->endExercise, {Qt::Key_Q})});
}

void ExercisePanel::showExercise(const std::optional<engines::ExerciseView>& exercise) {
    setEnabled(exercise.has_value());
    if (!exercise)
        return;
    ui_->title->setText(exercise->title);
    static const QRegularExpression date(R"((\d+[-.]\d+[-.]\d+))");
    ui_->source->setFullText(QString(exercise->source).replace(date, leftToRight("\\1")));
    ui_->source->setVisible(!exercise->source.isEmpty());
    ui_->task->setText(exercise->task);

    const bool goesOn = !exercise->nextText.isEmpty();
    for (QWidget* button :
         QWidgetList{ui_->exerciseHint, ui_->showAnswer, ui_->retryExercise, ui_->next})
        button->setVisible(goesOn);
    ui_->exerciseHint->setEnabled(exercise->asks);
    ui_->showAnswer->setEnabled(exercise->asks);
    ui_->retryExercise->setEnabled(exercise->canRetry);
    ui_->next->setEnabled(goesOn);
    if (goesOn)
        ui_->next->setText(exercise->nextText);

    ui_->next->setPrimary(!exercise->asks);
    ui_->endExercise->setPrimary(!goesOn);

    constexpr std::array tones{Tone::Plain, Tone::Good, Tone::Bad};
    ui_->outcome->say(tones.at(static_cast<std::size_t>(exercise->tone)), exercise->verdict);
    ui_->outcome->setVisible(!exercise->verdict.isEmpty());
    ui_->cardReasons->setReasons(
        exercise->reasons,
        exercise->reasons.empty()
            ? QString()
            : tr("What was wrong with %1").arg(engines::textOf(exercise->explained)));
    ui_->cardReasons->setVisible(!exercise->reasons.empty());
    ui_->proof->setLine(
        exercise->tone == Outcome::Wrong ? tr("Refutation") : ui_->proof->accessibleName(),
        {exercise->lineStart, 61 - exercise->lineStart.position().emptyCount(), exercise->line});
    ui_->proof->setVisible(!exercise->line.empty());
}

} // namespace mohreh::gui
