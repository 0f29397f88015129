#pragma once

#include "engines/workspace/fields.h"
#include "judge/report.h"

// Reads what `judge::jsonOf` has stored. Each throws core::InputError.
namespace mohreh::engines {

core::Message messageIn(JsonValue stored);
std::vector<core::Message> messagesIn(JsonValue stored);
// The fields that a fault has had in every form.
judge::Fault caseAndMistakeIn(JsonValue stored);
judge::Report reportIn(JsonValue stored);

} // namespace mohreh::engines
