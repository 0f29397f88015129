#pragma once

#include "core/encoding_choice.h"

#include <optional>

namespace mohreh::core {

// Turns a stream of bytes into UTF-8 before anything parses it. Text that is not Unicode has the
// encoding that its SGF game declares, or else one encoding for all the rest of the stream.
class Decoder {
public:
    // Gives the next bytes; none means the end.
    using Source = std::function<std::string()>;

    Decoder(Source source, EncodingChoice choice);

    // Empty at the end. Throws InputError for text that is not in its stated encoding.
    std::string next();
    bool hasGuessed() const { return assumed_ && !assumed_->isStated; }

private:
    std::string nextLines();
    bool trustsDeclaration(std::string_view bytes) const;
    std::string decode(std::string_view bytes);

    Source source_;
    EncodingChoice choice_;
    std::string waiting_; // a line that has not ended yet
    std::int64_t line_ = 1;
    bool isMarkedUtf8_ = false;
    std::string declared_;
    std::optional<AssumedEncoding> assumed_;
};

} // namespace mohreh::core
