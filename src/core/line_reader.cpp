#include "core/line_reader.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>
#include <utility>

namespace mohreh::core {
namespace {
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
}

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
    if (!putBack_.empty()) {
        Line line = std::move(putBack_.back());
        putBack_.pop_back();
        return line;
    }
    failed_ = true;
    auto line = cutLine();
    failed_ = false;
    return line;
}

std::optional<Line> LineReader::cutLine() {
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
        if (text.starts_with(byteOrderMark)) // files that were joined have one each
            text.erase(0, byteOrderMark.size());
        if (!std::exchange(afterCarriageReturn_, ending == '\r') || length > 0 || ending != '\n')
            return Line{++lineNumber_, std::move(text)};
    }
}

bool LineReader::refill() {
    const std::string chunk = decoder_.next();
    buffer_.erase(0, std::exchange(position_, 0));
    buffer_ += chunk;
    return !chunk.empty();
}

} // namespace mohreh::core
