#pragma once

#include "core/line_reader.h"

namespace mohreh::othello {

// A line of a list of openings: moves from the start, with a name before or after them.
struct NamedLine {
    std::string name; // as it was typed
    core::Line moves; // cleaned
    // By a tab or an equals sign. Other lines may be sentences, unless they come in a list.
    bool isMarked;
};

std::optional<NamedLine> namedLineIn(const core::Line& typed);

} // namespace mohreh::othello
