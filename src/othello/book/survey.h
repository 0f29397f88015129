#pragma once

#include "othello/book/book_file.h"

namespace mohreh::othello {

// A position that is to enter the book, or to be searched again.
struct SurveyTask {
    Position position; // canonical
    Squares among;     // its moves that lead out of the book; at least one
};

struct Survey {
    static constexpr Value gapUnit = perDisc / 8; // of a guess

    BookEntry entry; // not yet backed up
    // For each legal move in order, how far it is behind the best of those that were searched.
    std::vector<Value> gaps;
    Draft draft;
    // If not, the gaps are a shallow search's guesses, which only rank the moves to add next.
    bool valuesEveryMove = false;

    bool isSurerThan(const Survey& other) const {
        return std::pair(draft, valuesEveryMove) > std::pair(other.draft, other.valuesEveryMove);
    }
};

// One search of the full depth, and a cheap one for the gaps. If it is stopped, it is worthless.
Survey survey(Searcher& searcher, const SurveyTask& task, int depth,
              const std::stop_token& stop = {});
// From a value for each legal move, the best first.
Survey surveyOf(const Position& position, std::span<const MoveValue> moves);

} // namespace mohreh::othello
