#pragma once

#include "wall/rules.h"
#include "wall/wall_text.h"

#include <optional>

namespace mohreh::wall {

struct SavedGame {
    Wall start;
    std::optional<Rules> rules; // a bare wall names none
    std::vector<Cell> moves;
    bool saved = false; // in the format that `writeGame` writes

    bool operator==(const SavedGame&) const = default;
};

// Reads a saved game, Tatham's saved game or game ID, or a bare wall, and plays the moves through
// the rules. Throws core::InputError.
SavedGame readGame(std::string_view text, const NoteSink& note,
                   const core::EncodingChoice& encoding = {});
SavedGame readGame(std::string_view text);

std::string writeGame(const Wall& start, Rules rules, std::span<const Cell> moves);

// Whether this cleaned first line is one that only `readGame` understands.
bool startsSavedGameOrId(std::string_view line);

} // namespace mohreh::wall
