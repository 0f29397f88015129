#include "othello/formats/formats.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/ggf.h"
#include "othello/formats/obf.h"
#include "othello/formats/pgn_syntax.h"
#include "othello/formats/pgn_writer.h"
#include "othello/formats/score_sheet.h"
#include "othello/formats/sgf.h"
#include "othello/formats/text_reader.h"
#include "othello/formats/transcript.h"

#include <utility>

namespace mohreh::othello {
namespace {

using core::InputError;

constexpr int mostNotes = 20;

// Even one with a slip in it, under a few lines of names.
bool startsScoreSheet(std::string_view start) {
    constexpr int mostLines = 40;
    core::LineReader lines(start);
    ScoreSheet sheet;
    for (auto line = lines.nextAsTyped(); line && line->number < mostLines && !sheet.isWhole();
         line = lines.nextAsTyped()) {
        if (line->text.find_first_not_of(' ') != std::string::npos && !sheet.add(*line))
            sheet = {};
    }
    return sheet.isWhole();
}

} // namespace

bool startsTaggedFormat(std::string_view start) {
    try {
        if (isWthor(start) || startsScoreSheet(start))
            return true;
        core::LineReader lines(start);
        auto line = lines.next();
        while (line && (line->text.starts_with('#') || line->text.starts_with('%')))
            line = lines.next();
        const std::string first = line.value_or(core::Line()).text;
        if (isPgnTag(first) || first == "(" || sgfStartIn(first) != std::string::npos)
            return true;
        return looksLikePosition(first) && first.find_first_of("xX*") != std::string::npos &&
               first.find_first_of("-._;") != std::string::npos;
    } catch (const InputError&) {
        return false;
    }
}

void readRecords(const core::LineReader::Source& source, const RecordSink& sink,
                 const std::function<WthorNames()>& names, const core::EncodingChoice& encoding) {
    bool any = false;
    std::int64_t notes = 0;
    const RecordSink counting{[&](Record&& record) {
                                  any = true;
                                  sink.take(std::move(record));
                              },
                              [&](const InputError& error) {
                                  any = true;
                                  sink.skip(error);
                              },
                              [&](const InputError& remark) {
                                  if (++notes <= mostNotes)
                                      sink.tell(remark);
                              },
                              sink.salvage};
    try {
        // Text is not waited for: whoever sends it may want an answer first.
        std::string start = source();
        bool ended = start.empty();
        while (!ended && start.size() < wthorHeaderBytes && start[0] >= 19 && start[0] <= 21) {
            const std::string more = source();
            ended = more.empty();
            start += more;
        }
        const bool binary = isWthor(start);
        const auto whole = [&] {
            return !start.empty() || ended ? std::exchange(start, {}) : source();
        };
        core::LineReader lines(whole, encoding);
        if (binary)
            readWthor(whole, names ? names() : WthorNames(), counting);
        else
            readTextGames(lines, counting);
    } catch (const InputError& error) {
        counting.skip(error);
    }
    if (notes > mostNotes)
        sink.tell({0, core::tr("{0} more notes like these are not shown").with(notes - mostNotes)});
    if (!any)
        sink.skip({1, core::tr("there is no game here")});
}

std::vector<Record> readRecords(std::string_view bytes) {
    std::vector<Record> records;
    std::optional<InputError> fault;
    readRecords(core::LineReader::sourceOf(bytes),
                {[&](Record&& record) { records.push_back(std::move(record)); },
                 [&](const InputError& error) { fault = fault.value_or(error); }});
    return fault ? throw InputError(*fault) : std::move(records);
}

std::string write(const Record& record, Format format) {
    if (format == Format::Sgf)
        return writeSgf(treeOf(record));
    if (format == Format::Pgn)
        return writePgn(treeOf(record)) + '\n';
    if (format == Format::Ggf)
        return writeGgf(record);
    if (format == Format::Obf)
        return writeObf(record.lastPosition()) + '\n';
    if (record.start != Setup())
        throw InputError(
            0, core::tr("the game starts from a position, which only SGF, GGF and PGN can hold"));
    // An empty transcript would be no line at all, so the start is written as the judge would.
    if (format == Format::Judge || record.moves.empty())
        return writeJudgeInput(record.moves);
    return writeTranscript(record.moves) + '\n';
}

} // namespace mohreh::othello
