#pragma once

#include "othello/study/collection.h"

// Many games in the form that is quickest to read back: a signature, each text once, the games,
// and a checksum.
namespace mohreh::othello {

std::string packGames(const Collection& games);

// Adds those that `isWanted` lets through, and gives the number of all. The rows that it sees have
// their texts in `games`. Throws core::InputError.
int unpackGames(std::string_view bytes, Collection& games,
                const std::function<bool(const Collection::Row&)>& isWanted);

} // namespace mohreh::othello
