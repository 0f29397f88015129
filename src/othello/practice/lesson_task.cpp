#include "othello/practice/lesson_task.h"

#include "othello/study/review_text.h"

#include <algorithm>

namespace mohreh::othello {

const JudgedMove& LessonTask::judged(Square move) const {
    return *std::ranges::find(moves, move, &JudgedMove::move);
}

core::Message lossVerdict(Square move, Value loss, bool exact) {
    const std::string wholeDiscs = lossText(loss, true);
    if (exact)
        return {core::tr("{0} loses {1} discs."), nameOf(move), wholeDiscs};
    return {core::tr("{0} loses about {1} discs."), nameOf(move), wholeDiscs};
}

} // namespace mohreh::othello
