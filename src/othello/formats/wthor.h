#pragma once

#include "core/line_reader.h"
#include "othello/formats/record.h"

// The French federation's base of tournament games.
namespace mohreh::othello {

constexpr std::size_t wthorHeaderBytes = 16;

// Each needs only the header.
bool isWthor(std::string_view start);
bool isWthorNames(std::string_view start);

struct WthorNames {
    std::vector<std::string> players;
    std::vector<std::string> tournaments;

    // Takes a .JOU or a .TRN file, whichever its size shows it to be, and leaves anything else.
    void add(std::string_view bytes);
};

void readWthor(const core::LineReader::Source& source, const WthorNames& names,
               const RecordSink& sink);

} // namespace mohreh::othello
