#include "othello/practice/schedule.h"

#include <algorithm>

namespace mohreh::othello {

// Right answers bring a card back after 1, 3, 8, 20 days and so on, up to a year.
void Schedule::follow(const PracticeEvent& event) {
    if (const auto* slip = std::get_if<Slip>(&event)) {
        *this = {slip->day - 1, 0, slip->day}; // due at once, even before the morning
        return;
    }
    const auto& answer = std::get<CardAnswer>(event);
    const bool isEarly = last && answer.day < due && answer.day + mostDaysAhead >= *last;
    if (answer.grade == Grade::Wrong)
        interval = 0;
    else if (isEarly) // which proves little
        return;
    else if (answer.grade == Grade::Right)
        interval = std::clamp((5 * interval + 1) / 2, 1, 365);
    due = answer.day + std::max(1, interval);
    last = answer.day;
}

} // namespace mohreh::othello
