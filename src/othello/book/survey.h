#pragma once

#include "othello/book/book_file.h"

namespace mohreh::othello {

// A position that is to enter the book, or to be searched again.
struct SurveyTask {
    Position position; // canonical
    Squares among;     // its moves that lead out of the book; at least one
};

struct Survey {
    static constexpr Value gapUnit = perDisc / 8;

    BookEntry entry; // not yet backed up
    // For each legal move in order, how far a shallow search puts it behind the best of those that
    // were searched. They only rank the moves to add next, and are never shown.
    std::vector<std::uint8_t> gaps;
};

// One search of the full depth, and a cheap one for the gaps.
Survey survey(Searcher& searcher, const SurveyTask& task, int depth);

} // namespace mohreh::othello
