#pragma once

#include "wall/rules.h"

#include <map>
#include <string>

namespace mohreh::io {

// The best known score of each wall in a folder.
class RecordTable {
public:
    RecordTable() = default;
    // A row has a wall's name or number, and then scores, of which the highest counts. Cells are
    // parted by tabs, semicolons or commas, and words among the scores are passed over. Throws
    // core::InputError.
    explicit RecordTable(std::string_view text);

    // "01.txt" has the row of "01.txt", "01" or "1".
    std::optional<wall::Score> recordOf(std::string_view fileName) const;

private:
    std::map<std::string, wall::Score> records_;
};

} // namespace mohreh::io
