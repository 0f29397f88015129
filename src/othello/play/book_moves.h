#pragma once

#include "othello/book/book.h"

#include <random>

namespace mohreh::othello {

// The move that a level draws from the book; none if it is to think for itself, by `chooseMove`.
std::optional<Square> drawBookMove(const Book& book, const Position& position, int level,
                                   std::mt19937_64& random);

} // namespace mohreh::othello
