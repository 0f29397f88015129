#pragma once

#include "core/line_reader.h"
#include "othello/formats/record.h"

namespace mohreh::othello {

// `[Name "value"]`
bool isPgnTag(std::string_view line);

// As PlayOK and FlyOrDie write it. Comments and side lines are passed over.
void readPgn(core::LineReader& lines, const RecordSink& sink);

} // namespace mohreh::othello
