#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mohreh::core {

// Text as people type it, made plain: local digits, minus signs, commas, quotes and spaces become
// ASCII, invisible marks go, and so does the space around it.
std::string cleaned(std::string_view text);

bool isAscii(std::string_view text);
// Quick, and true only if `cleaned` would change nothing.
bool isClean(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);

// In a text that ends its lines in any one way.
std::int64_t lineEndsIn(std::string_view text);

// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// One piece for each character of valid UTF-8.
std::vector<std::string_view> characters(std::string_view text);

// A user's text as a message shows it: in quotes, short, and without control characters.
std::string quoted(std::string_view text);

// Whether it is digits with an optional sign, however many.
bool isInteger(std::string_view text);

// Empty unless the whole text is a number that fits the type.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number value{};
    const char* first = text.data();
    const char* last = first + text.size();
    const auto [stop, error] = std::from_chars(first, last, value);
    if (error != std::errc() || stop != last)
        return std::nullopt;
    return value;
}

} // namespace mohreh::core
