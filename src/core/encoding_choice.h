#pragma once

#include "core/input_error.h"

#include <functional>

namespace mohreh::core {

// How text was read that is not Unicode, and declares no encoding.
struct AssumedEncoding {
    std::string name;
    bool isStated = false;   // by the user; or else it is a guess
    std::int64_t line = 0;   // of the sample
    std::string sample = {}; // the bytes of the first words that are not ASCII
    std::string file = {};   // if it is one inside the input, such as a case of a pack

    // The sample as it reads in an encoding, in quotes.
    std::string sampleIn(const std::string& encoding) const;
    InputError note() const;
};

// What the user has said of an input's encoding, and who is to hear what was assumed.
struct EncodingChoice {
    std::string stated = {};
    std::string likely = {}; // is guessed in place of a detector's proposal, if the bytes fit it
    std::function<void(const AssumedEncoding&)> tell = {};

    // For bytes that are not UTF-8, and start on this line. It does not call `tell`.
    AssumedEncoding assumeFor(std::string_view bytes, std::int64_t line) const;
    // The same choice, of which `listener` hears too.
    EncodingChoice alsoTelling(std::function<void(const AssumedEncoding&)> listener) const;
};

} // namespace mohreh::core
