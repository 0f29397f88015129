#pragma once

#include "othello/practice/lesson_task.h"

// The tasks on the rules, which need no search. Each is none if the position does not suit it.
namespace mohreh::othello {

// To turn a marked disc.
std::optional<LessonTask> trapTask(const Game& game);
// To turn three lines or more.
std::optional<LessonTask> linesTask(const Game& game);
// To make the opponent pass.
std::optional<LessonTask> passTask(const Game& game);
// To win with the better of the last two squares.
std::optional<LessonTask> countTask(const Game& game);

} // namespace mohreh::othello
