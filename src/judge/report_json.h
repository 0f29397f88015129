#pragma once

#include "io/json.h"
#include "judge/report.h"

namespace mohreh::judge {

enum class JsonFor {
    Scripts,          // sentences are text, and a contest's answer is left out
    ScriptsRevealing, // the same with that answer
    Storage,          // all of it, with sentences that can still be translated
};

io::Json jsonOf(const Report& report, JsonFor use);

// As they are stored. A sentence is its English pattern followed by its values; other text is a
// plain string.
io::Json storedForm(const std::vector<core::Message>& messages);

} // namespace mohreh::judge
