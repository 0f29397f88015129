#pragma once

#include "core/encoding_choice.h"
#include "wall/rules.h"

#include <QString>

namespace mohreh::io {

struct StoredLine {
    std::vector<wall::Cell> moves = {};
    std::optional<wall::Rules> rules = {};
    std::int64_t line = 1;
    QString file = {};        // of its wall, if it says
    bool isBarePairs = false; // which may each be a column and a row
};

// Reads what `wall solve` wrote for one wall or many, a saved game, a JSON list of moves, or bare
// pairs of numbers. There is at least one line. Throws core::InputError.
std::vector<StoredLine> storedLinesIn(std::string_view text,
                                      const core::EncodingChoice& encoding = {});

// Its moves as rows and columns: bare pairs are turned round if only that is legal.
std::vector<wall::Cell> movesOn(const wall::Wall& wall, wall::Rules rules,
                                const StoredLine& stored);

} // namespace mohreh::io
