#include "core/text.h"

#include "core/phrase.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>

namespace mohreh::core {
namespace {

constexpr char32_t invisible = 0xFEFF;

bool within(char32_t code, char32_t first, char32_t last) {
    return code >= first && code <= last;
}

char32_t plainForm(char32_t code) {
    for (const char32_t zero : {U'\u06F0', U'\u0660'}) { // Persian, Arabic-Indic
        if (within(code, zero, zero + 9))
            return U'0' + (code - zero);
    }
    if (within(code, 0xFF01, 0xFF5E)) // full-width ASCII
        return code - 0xFF01 + U'!';
    if (within(code, 0x200B, 0x200F) || within(code, 0x202A, 0x202E) ||
        within(code, 0x2060, 0x2069) || code == 0x061C || code == 0xFE0F)
        return invisible;
    if (within(code, 0x2000, 0x200A) || code == 0x00A0 || code == 0x202F || code == 0x3000)
        return U' ';
    if (within(code, 0x2010, 0x2015) || code == 0x2212)
        return U'-';
    if (within(code, 0x2018, 0x201F))
        return U'"';
    switch (code) {
    case 0x060C:
    case 0x066C:
        return U',';
    case 0x061B:
        return U';';
    case 0x066B:
        return U'.';
    default:
        return code;
    }
}

// Bytes that are not UTF-8 become U+FFFD, and characters that turn `invisible` are dropped.
std::string transformed(std::string_view text, char32_t (*change)(char32_t)) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::string result;
    for (std::ptrdiff_t at = 0; at < std::ssize(text);) {
        UChar32 read = 0;
        // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro
        U8_NEXT_OR_FFFD(bytes, at, std::ssize(text), read);
        const char32_t code = change(static_cast<char32_t>(read));
        std::array<std::uint8_t, U8_MAX_LENGTH> encoded{};
        int length = 0;
        if (code != invisible)
            U8_APPEND_UNSAFE(encoded, length, code);
        result.append(encoded.begin(), encoded.begin() + length);
    }
    return result;
}

char32_t printableForm(char32_t code) {
    return code < U' ' || within(code, 0x7F, 0x9F) ? U'?' : code;
}

} // namespace

std::string cleaned(std::string_view text) {
    if (isAscii(text))
        return std::string(trimmed(text));
    return std::string(trimmed(transformed(text, plainForm)));
}

bool isAscii(std::string_view text) {
    unsigned char bits = 0;
    for (const unsigned char byte : text)
        bits |= byte;
    return bits < 0x80;
}

bool isClean(std::string_view text) {
    return isAscii(text) && (text.empty() || (text.front() > ' ' && text.back() > ' '));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\f\v\x1A";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::int64_t lineEndsIn(std::string_view text) {
    const auto feeds = std::ranges::count(text, '\n');
    return feeds > 0 ? feeds : std::ranges::count(text, '\r');
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    auto start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const auto end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::vector<std::string_view> characters(std::string_view text) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < text.size() && (text[length] & 0xC0) == 0x80)
            ++length;
        pieces.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return pieces;
}

std::string quoted(std::string_view text) {
    constexpr std::size_t longest = 24;
    const auto pieces = characters(text.substr(0, 4 * longest + 1));
    std::string result;
    for (std::size_t i = 0; i < std::min(pieces.size(), longest); ++i)
        result += transformed(pieces[i], printableForm);
    return core::tr("\"{0}\"").with(result + (pieces.size() > longest ? "..." : ""));
}

bool isInteger(std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace mohreh::core
