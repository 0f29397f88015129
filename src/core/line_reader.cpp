#include "core/line_reader.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

#include <utf8.h>

#include <algorithm>
#include <utility>

namespace mohreh::core {

LineReader::Source LineReader::sourceOf(std::string_view bytes) {
    return [bytes]() mutable {
        std::string chunk(bytes.substr(0, 1 << 16));
        bytes.remove_prefix(chunk.size());
        return chunk;
    };
}

std::optional<Line> LineReader::next() {
    while (auto line = nextAsTyped()) {
        if (!isClean(line->text))
            line->text = cleaned(line->text);
        if (!line->text.empty())
            return line;
    }
    return std::nullopt;
}

std::optional<Line> LineReader::nextAsTyped() {
    if (putBack_)
        return std::exchange(putBack_, std::nullopt);
    for (;;) {
        const std::string_view rest = std::string_view(buffer_).substr(position_);
        const auto length = static_cast<std::size_t>(
            std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r' || c == 0; }) -
            rest.begin());
        if (length > maxLineBytes)
            throw InputError(lineNumber_ + 1,
                             core::tr("the line is longer than the limit of 1 MB"));
        const bool unfinished = length == rest.size();
        if (unfinished && refill())
            continue;
        if (unfinished && length == 0)
            return std::nullopt;

        const char ending = unfinished ? '\n' : buffer_[position_ + length];
        if (ending == 0)
            throw InputError(lineNumber_ + 1, core::tr("this is not text; save the file as UTF-8"));
        std::string text = buffer_.substr(position_, length);
        position_ += length + (unfinished ? 0 : 1);
        if (!std::exchange(afterCarriageReturn_, ending == '\r') || length > 0 || ending != '\n')
            return Line{++lineNumber_, std::move(text)};
    }
}

bool LineReader::refill() {
    if (!source_)
        return false;
    const std::string chunk = source_();
    if (chunk.empty()) {
        source_ = nullptr; // a terminal would wait for a second end of input
        buffer_ += undecoded_;
        return !undecoded_.empty();
    }
    buffer_.erase(0, position_);
    position_ = 0;
    undecoded_ += chunk;
    if (encoding_ == Encoding::Unknown && undecoded_.size() >= 2) {
        // With no byte order mark, UTF-16 shows by a zero beside the first letter or digit.
        const auto startsUtf16 = [&](std::string_view mark, int high) {
            const char low = undecoded_[1 - high];
            return undecoded_.starts_with(mark) ||
                   (undecoded_[high] == 0 && low >= '\t' && low <= '~');
        };
        encoding_ = startsUtf16("\xFF\xFE", 1)   ? Encoding::Utf16Little
                    : startsUtf16("\xFE\xFF", 0) ? Encoding::Utf16Big
                                                 : Encoding::Utf8;
    }
    if (encoding_ == Encoding::Utf8) {
        buffer_ += undecoded_;
        undecoded_.clear();
    } else {
        decodeUtf16();
    }
    return true;
}

void LineReader::decodeUtf16() {
    const std::size_t high = encoding_ == Encoding::Utf16Little ? 1 : 0;
    std::u16string units;
    for (std::size_t i = 0; i + 1 < undecoded_.size(); i += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(undecoded_[i + high]) << 8 |
                                       static_cast<unsigned char>(undecoded_[i + 1 - high]));
    }
    if (!units.empty() && (units.back() & 0xFC00) == 0xD800)
        units.pop_back(); // its other half comes with the next chunk
    undecoded_.erase(0, 2 * units.size());
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(buffer_));
    } catch (const utf8::exception&) {
        throw InputError(0, core::tr("the UTF-16 text is damaged"));
    }
}

} // namespace mohreh::core
