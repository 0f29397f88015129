#pragma once

#include "othello/practice/history.h"
#include "othello/practice/repertoire.h"
#include "othello/study/stored_review.h"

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
    Moves refutation = {};
    Value value = 0; // after the played move
    // If not, the quick pass found it, and it must be confirmed before it is shown.
    bool isConfirmed = true;
    std::string file = {}; // its name in My games

    void setReview(const MoveReview& review);
    // Higher for one that is more worth practising.
    int weight() const;
};

// The mistakes of these sides on the way to a node, by the stored review.
std::vector<Card> cardsIn(const Tree& tree, Tree::Id end, std::array<bool, 2> sides);
// The repertoire may have changed since the slip, and the card follows it. None if the move is no
// slip now.
std::optional<Card> cardOf(const Slip& slip, const Repertoires& repertoires);

struct SittingResult {
    std::array<int, 3> grades{}; // how many answers had each

    int count(Grade grade) const { return grades.at(static_cast<int>(grade)); }
    int answers() const { return grades[0] + grades[1] + grades[2]; }
    bool operator==(const SittingResult&) const = default;
};

} // namespace mohreh::othello
