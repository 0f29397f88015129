#pragma once

#include "othello/study/review_summary.h"

// A review in words, for the window and for annotated games.
namespace mohreh::othello {

// "+4" if it is exact, or else "+3.6".
std::string valueText(Value value, bool exact);
std::string lossText(Value loss, bool exact);
// "?!", "?" or "??"; empty for a move that loses little.
std::string markOf(const MoveReview& move);
std::string phaseName(int phase);
std::string sideName(Side side);
// "F5 – D6", with a dash for a pass.
std::string lineText(const Moves& line);

// "Black’s G7 loses 8 discs; C2 is best."
std::string sentenceAbout(const MoveReview& move);
// "Solved from move 35; before it, 20 moves ahead."
std::string reachSentence(std::span<const ReviewedMove> review);
// "Move 37, Black’s G7, turned a win into a loss."
std::string turningSentence(std::span<const ReviewedMove> review);

} // namespace mohreh::othello
