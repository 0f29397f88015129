#pragma once

#include "othello/practice/lesson_task.h"
#include "othello/practice/lessons.h"

#include <random>
#include <set>

namespace mohreh::othello {

// From games that it plays against itself. No position comes whose `keyOf` is among the `used`.
// None if it is stopped.
std::optional<LessonTask> makeLessonTask(Searcher& searcher, const Lesson& lesson,
                                         std::mt19937_64& random,
                                         const std::set<std::uint64_t>& used = {},
                                         const std::stop_token& stop = {});

} // namespace mohreh::othello
