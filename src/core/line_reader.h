#pragma once

#include "core/decoder.h"

#include <vector>

namespace mohreh::core {

struct Line {
    std::int64_t number = 0;
    std::string text;
};

// Turns bytes into cleaned, non-blank lines as they arrive. The text is UTF-8, whatever the
// file's encoding and line ends. Throws InputError for binary data and for a line past the limit.
class LineReader {
public:
    static constexpr std::size_t maxLineBytes = 1 << 20;

    using Source = Decoder::Source;

    explicit LineReader(Source source, EncodingChoice encoding = {})
        : decoder_(std::move(source), std::move(encoding)) {}
    // The bytes must outlive the reader.
    explicit LineReader(std::string_view bytes, EncodingChoice encoding = {})
        : LineReader(sourceOf(bytes), std::move(encoding)) {}
    static Source sourceOf(std::string_view bytes);

    std::optional<Line> next();
    // Not cleaned, and perhaps blank: for formats that hold people's own text.
    std::optional<Line> nextAsTyped();
    bool hasGuessedEncoding() const { return decoder_.hasGuessed(); }
    // Whether a call has thrown, after which no more can be read.
    bool hasFailed() const { return failed_; }
    // The next call gives this line, and later ones those that were put back before it.
    void putBack(Line line) { putBack_.push_back(std::move(line)); }

private:
    std::optional<Line> cutLine();
    bool refill();

    Decoder decoder_;
    std::vector<Line> putBack_;
    std::string buffer_;
    std::size_t position_ = 0;
    std::int64_t lineNumber_ = 0;
    bool afterCarriageReturn_ = false;
    bool failed_ = false;
};

} // namespace mohreh::core
