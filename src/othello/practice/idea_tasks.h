#pragma once

#include "othello/practice/lesson_task.h"
#include "othello/practice/lessons.h"

namespace mohreh::othello {

// A task on a lesson's idea, if the position suits one. The best move then does what the question
// asks, no move that does so is wrong, and a tempting move is a clear mistake for this idea's
// reason. What it gives after a stop means nothing.
std::optional<LessonTask> ideaTask(Searcher& searcher, const Game& game, const Lesson& lesson,
                                   const std::stop_token& stop = {});

} // namespace mohreh::othello
