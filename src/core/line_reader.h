#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mohreh::core {

struct Line {
    std::int64_t number = 0;
    std::string text;
};

// Turns bytes into cleaned, non-blank lines as they arrive. Takes UTF-8 or UTF-16, and any line
// ends. Throws InputError for binary data and for a line past the limit.
class LineReader {
public:
    static constexpr std::size_t maxLineBytes = 1 << 20;

    // Gives the next bytes; none means the end.
    using Source = std::function<std::string()>;

    explicit LineReader(Source source) : source_(std::move(source)) {}
    // The bytes must outlive the reader.
    explicit LineReader(std::string_view bytes) : source_(sourceOf(bytes)) {}
    static Source sourceOf(std::string_view bytes);

    std::optional<Line> next();
    // Not cleaned, and perhaps blank: for formats that hold people's own text.
    std::optional<Line> nextAsTyped();
    // The next call gives this line.
    void putBack(Line line) { putBack_ = std::move(line); }

private:
    enum class Encoding { Unknown, Utf8, Utf16Little, Utf16Big };

    bool refill();
    void decodeUtf16();

    Source source_;
    std::optional<Line> putBack_;
    Encoding encoding_ = Encoding::Unknown;
    std::string undecoded_;
    std::string buffer_;
    std::size_t position_ = 0;
    std::int64_t lineNumber_ = 0;
    bool afterCarriageReturn_ = false;
};

} // namespace mohreh::core
