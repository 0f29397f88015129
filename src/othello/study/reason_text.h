#pragma once

#include "othello/study/reasons.h"

// Reasons in words.
namespace mohreh::othello {

// "x-square", for scripts.
std::string_view nameOf(Reason::Kind kind);
// "It leaves the opponent 9 moves, and not 4."
std::string sentenceOf(const Reason& reason);

// What a reason rests on. Each has a page in the manual's folder of ideas.
struct Idea {
    std::string_view page;
    std::string title;
};

Idea ideaOf(Reason::Kind kind);

} // namespace mohreh::othello
