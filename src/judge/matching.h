#pragma once

#include <optional>
#include <string_view>

namespace mohreh::judge {

// How an output is compared with the answer, where there is no checker.
struct Matching {
    // What white space does not count.
    enum class Ignores {
        Nothing,
        LineEnds,             // that at the end of a line, and blank lines at the end
        Amount,               // also how much there is, as in TPS
        AmountAndBlankLines,  // as in Sharif Judge and Quera
        AmountAndIndentation, // as in CMS
        All,                  // it only parts the words, as in Kattis
    };

    Ignores ignores = Ignores::LineEnds;
    bool ignoresCase = false;
    // A number matches if it is within either.
    std::optional<double> absoluteError = {};
    std::optional<double> relativeError = {};

    bool matches(std::string_view output, std::string_view answer) const;
};

inline bool sameOutput(std::string_view first, std::string_view second) {
    return Matching().matches(first, second);
}

// Whether the words are the same, but for numbers that are nearly so and are written with decimals.
bool differsOnlyInDecimals(std::string_view output, std::string_view answer);

} // namespace mohreh::judge
