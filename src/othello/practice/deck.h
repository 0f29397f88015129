#pragma once

#include "othello/practice/repertoire.h"
#include "othello/practice/schedule.h"
#include "othello/study/stored_review.h"

#include <map>

namespace mohreh::othello {

// A position in which a person went wrong.
struct Card {
    Game position;
    Square played;
    Square best;
    Value loss;
    bool exact = false;
    // If there are any, no other move is right. If not, any is that loses at most a disc.
    Squares repertoireMoves = 0;
    Moves line = {};                     // from the best move on, if it is known
    std::optional<Square> lastMove = {}; // that led to the position
    std::string source = {};             // its game, in a few words; empty for a drill
};

// The mistakes of these sides on the way to a node, by the stored review.
std::vector<Card> cardsIn(const Tree& tree, Tree::Id end, std::array<bool, 2> sides);

struct SittingResult {
    std::array<int, 3> grades{}; // how many answers had each

    int count(Grade grade) const { return grades.at(static_cast<int>(grade)); }
    int answers() const { return grades[0] + grades[1] + grades[2]; }
    bool operator==(const SittingResult&) const = default;
};

// Cards, scheduled by spaced repetition. It is a plain function of the games and the history, so
// nothing else is stored. A position has one card, in whatever symmetry it came up.
class Deck {
public:
    Deck() = default;
    Deck(const std::vector<Card>& mistakes, std::span<const PracticeEvent> history,
         const Repertoires& repertoires);

    int size() const { return static_cast<int>(cards_.size()); }
    // Those that were met before come first, the most overdue of them first; then the worst.
    std::vector<Card> dueOn(Day day, int most) const;
    int dueCountOn(Day day) const;
    // None if the deck is empty. A new card is due on day 0.
    std::optional<Day> firstDueDay() const;
    // The oldest first.
    const std::vector<SittingResult>& sittings() const { return sittings_; }

private:
    void add(const Card& card);
    void add(const Slip& slip, const Repertoires& repertoires);
    Schedule scheduleOf(std::uint64_t key) const;

    std::map<std::uint64_t, Card> cards_;
    std::map<std::uint64_t, Schedule> schedules_;
    std::vector<SittingResult> sittings_;
};

} // namespace mohreh::othello
