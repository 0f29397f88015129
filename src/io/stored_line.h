#pragma once

#include "core/encoding_choice.h"
#include "wall/rules.h"

namespace mohreh::io {

struct StoredLine {
    std::vector<wall::Cell> moves;
    std::optional<wall::Rules> rules;
    std::int64_t line = 1;
};

// Reads what `wall solve --json` wrote, or a bare list of moves. Throws core::InputError.
StoredLine storedLineIn(std::string_view text, const core::EncodingChoice& encoding = {});

} // namespace mohreh::io
