#pragma once

#include "othello/practice/history.h"

namespace mohreh::othello {

// When a position's card comes back, by spaced repetition. It follows the events in the order in
// which they happened, whatever their dates say.
struct Schedule {
    // A date that is further ahead than any time zone can be was written by a wrong clock. The card
    // is then due, as if that date were long past.
    static constexpr int mostDaysAhead = 2;

    Day due = 0;
    int interval = 0;             // in days
    std::optional<Day> last = {}; // of the last event that counted; none for a new card

    // An answer or a slip.
    void follow(const PracticeEvent& event);
};

} // namespace mohreh::othello
