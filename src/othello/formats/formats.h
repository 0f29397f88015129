#pragma once

#include "othello/formats/wthor.h"

// Every Othello format, through one door.
namespace mohreh::othello {

enum class Format { Transcript, Judge, Obf, Ggf, Sgf, Pgn };

// Whether these first bytes of a file show SGF, GGF, PGN, WTHOR, an OBF position or a score sheet.
bool startsTaggedFormat(std::string_view start);

// Tells the format by the content, and streams. Every fault goes to the sink: a bad game, a file
// that is cut short or holds no game, and one that cannot be read. So does a note on text that is
// left out. `names` is asked only for WTHOR.
void readRecords(const core::LineReader::Source& source, const RecordSink& sink,
                 const std::function<WthorNames()>& names = {},
                 const core::EncodingChoice& encoding = {});
// Throws the first fault.
std::vector<Record> readRecords(std::string_view bytes);

// Ends with a line break. OBF holds only the last position. Throws core::InputError if the game
// starts from a position, and the format cannot say so.
std::string write(const Record& record, Format format);

} // namespace mohreh::othello
