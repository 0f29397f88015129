#include "core/encoding_choice.h"

#include "core/encoding.h"
#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>

namespace mohreh::core {

std::string AssumedEncoding::sampleIn(const std::string& encoding) const {
    const std::string text = toUtf8(sample, encoding);
    return core::quoted(text.substr(0, text.find(']')));
}

InputError AssumedEncoding::note() const {
    const Phrase phrase =
        isStated ? core::tr("{0} was read in the encoding that you chose, {1}")
                 : core::tr("this is not Unicode, and its encoding is only guessed: {1} gives {0}");
    return {line, phrase.with(sampleIn(name), name)};
}

AssumedEncoding EncodingChoice::assumeFor(std::string_view bytes, std::int64_t line) const {
    constexpr std::size_t sampleBytes = 100;
    constexpr std::string_view breaks = "\r\n\t\"/;=()";
    AssumedEncoding assumed{stated, !stated.empty(), line};
    if (!assumed.isStated)
        assumed.name = fitsEncoding(bytes, likely) ? likely : proposedEncoding(bytes);
    for (const std::string_view words : split(bytes, breaks)) {
        if (isUtf8(words))
            continue;
        const auto before = bytes.substr(0, words.data() - bytes.data());
        assumed.line += line > 0 ? lineEndsIn(before) : 0;
        // Not from an SGF node's start, which could leave no room for the name.
        const auto foreign =
            std::ranges::find_if(words, [](char byte) { return (byte & 0x80) != 0; });
        const std::size_t start = words.rfind('[', foreign - words.begin()) + 1;
        assumed.sample = trimmed(words.substr(start, sampleBytes));
        break;
    }
    return assumed;
}

EncodingChoice
EncodingChoice::alsoTelling(std::function<void(const AssumedEncoding&)> listener) const {
    return {stated, likely, [first = tell, second = std::move(listener)](const auto& assumed) {
                if (first)
                    first(assumed);
                second(assumed);
            }};
}

} // namespace mohreh::core
