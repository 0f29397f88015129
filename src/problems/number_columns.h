#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace mohreh::problems {

// One number from each of a text's lines that look alike.
struct NumberColumn {
    QString label;                    // the words before it, or its heading; in small letters
    std::vector<std::int64_t> values; // one that is too large is the least of its type
    // Those of the column beside it that is labelled as the step; or else 0, 1, 2…
    std::vector<std::int64_t> steps = {};
    bool mayEndWithAnswer = false; // its last value stands alone on the text's last line
};

// Of whatever a program prints step by step, in the order of their first numbers. A step may take
// several lines, if they differ in their words. Lines that are like few others are passed over.
std::vector<NumberColumn> columnsIn(std::string_view text);

} // namespace mohreh::problems
