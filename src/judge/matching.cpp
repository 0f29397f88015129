#include "judge/matching.h"

#include "core/text.h"

#include <cmath>

namespace mohreh::judge {
namespace {

using Ignores = Matching::Ignores;

bool isSpace(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

// Takes from the start of the text all white space, or all that is none.
std::string_view take(std::string_view& text, bool space) {
    const auto end = std::ranges::find(text, !space, isSpace);
    const std::string_view taken(text.begin(), end);
    text.remove_prefix(taken.size());
    return taken;
}

// What counts of the white space before a word: the line breaks, and what follows the last.
std::pair<std::size_t, std::string_view> meaningOf(std::string_view gap, Ignores ignores,
                                                   bool isFirst) {
    auto breaks = static_cast<std::size_t>(std::ranges::count(gap, '\n'));
    std::string_view indent = gap.substr(gap.rfind('\n') + 1);
    if (ignores != Ignores::LineEnds && !indent.empty())
        indent = " ";
    if (ignores == Ignores::AmountAndIndentation && (isFirst || breaks > 0))
        indent = "";
    if (ignores == Ignores::AmountAndBlankLines)
        breaks = !isFirst && breaks > 0 ? 1 : 0;
    return {breaks, indent};
}

template <class SameWords>
bool agree(std::string_view output, std::string_view answer, Ignores ignores,
           const SameWords& sameWords) {
    for (bool isFirst = true;; isFirst = false) {
        const std::string_view gap = take(output, true);
        const std::string_view rightGap = take(answer, true);
        if (ignores == Ignores::Nothing && gap != rightGap)
            return false;
        if (output.empty() || answer.empty())
            return output.empty() && answer.empty();
        if (gap != rightGap && ignores != Ignores::All &&
            meaningOf(gap, ignores, isFirst) != meaningOf(rightGap, ignores, isFirst))
            return false;
        const std::string_view word = take(output, false);
        const std::string_view rightWord = take(answer, false);
        if (word != rightWord && !sameWords(word, rightWord))
            return false;
    }
}

std::optional<double> finiteNumberIn(std::string_view word) {
    const auto number = core::parseNumber<double>(word);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

int decimalsIn(std::string_view word) {
    return word.find('.') == std::string_view::npos
               ? 0
               : static_cast<int>(word.size() - word.find('.') - 1);
}

} // namespace

bool Matching::matches(std::string_view output, std::string_view answer) const {
    return output == answer ||
           agree(output, answer, ignores, [this](std::string_view word, std::string_view right) {
               const auto number = finiteNumberIn(word);
               const auto rightNumber = finiteNumberIn(right);
               if (!number || !rightNumber || (!absoluteError && !relativeError))
                   return ignoresCase && core::lowered(word) == core::lowered(right);
               // A difference of just the tolerance must not fail by the rounding of its decimals.
               const double error = std::abs(*number - *rightNumber) * (1 - 1e-9);
               return (absoluteError && error <= *absoluteError) ||
                      (relativeError && error <= *relativeError * std::abs(*rightNumber));
           });
}

bool differsOnlyInDecimals(std::string_view output, std::string_view answer) {
    bool differs = false;
    const auto isNear = [&](std::string_view word, std::string_view right) {
        const auto number = finiteNumberIn(word);
        const auto rightNumber = finiteNumberIn(right);
        const int fewer = std::min(decimalsIn(word), decimalsIn(right));
        differs = true;
        // Within what rounding to the fewer decimals can do, or else within a thousandth.
        const double most = fewer == 0 ? 1e-3 : std::max(1e-3, 0.999 * std::pow(10.0, -fewer));
        return number && rightNumber && decimalsIn(word) + decimalsIn(right) > 0 &&
               std::abs(*number - *rightNumber) < most;
    };
    return agree(output, answer, Ignores::All, isNear) && differs;
}

} // namespace mohreh::judge
