#include "othello/formats/formats.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/ggf.h"
#include "othello/formats/obf.h"
#include "othello/formats/pgn.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"

#include <utility>

namespace mohreh::othello {
namespace {

using core::InputError;

enum class Family { Lines, Pgn, Brackets };

// By the first line that is not blank or a comment, which the reader will give again.
Family familyOf(core::LineReader& lines) {
    while (auto line = lines.nextAsTyped()) {
        const std::string text = core::cleaned(line->text);
        if (text.empty() || text.starts_with('#') || text.starts_with('%'))
            continue;
        lines.putBack(std::move(*line));
        const auto bracket = text.find('(');
        const std::string_view after = core::trimmed(std::string_view(text).substr(bracket + 1));
        if (isPgnTag(text))
            return Family::Pgn;
        if (bracket != std::string::npos && (after.starts_with(';') || text == "("))
            return Family::Brackets;
        break;
    }
    return Family::Lines;
}

Record recordOf(const RawGame& game) {
    if (isGgf(game))
        return readGgf(game.front());
    const Tree tree = readSgf(game);
    Record record = recordOf(tree, tree.lineThrough(Tree::root).back());
    record.sgf = writeSgf(tree);
    return record;
}

void readBrackets(core::LineReader& lines, const RecordSink& sink) {
    SgfParser parser(lines);
    for (int number = 1; !parser.stuck(); ++number) {
        std::optional<RawGame> game;
        std::optional<InputError> fault;
        try {
            game = parser.next();
        } catch (const InputError& error) {
            fault = error;
        }
        if (!game && !fault)
            return;
        sink.attempt(number > 1 ? number : 0,
                     [&] { return game ? recordOf(*game) : throw InputError(*fault); });
    }
}

} // namespace

bool startsTaggedFormat(std::string_view start) {
    try {
        core::LineReader lines(start);
        if (isWthor(start) || familyOf(lines) != Family::Lines)
            return true;
        const std::string first = lines.next().value_or(core::Line()).text;
        return looksLikePosition(first) && first.find_first_of("xX*") != std::string::npos &&
               first.find_first_of("-._;") != std::string::npos;
    } catch (const InputError&) {
        return false;
    }
}

void readRecords(const core::LineReader::Source& source, const RecordSink& sink,
                 const std::function<WthorNames()>& names) {
    bool any = false;
    const RecordSink counting{[&](Record&& record) {
                                  any = true;
                                  sink.take(std::move(record));
                              },
                              [&](const InputError& error) {
                                  any = true;
                                  sink.skip(error);
                              }};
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
        core::LineReader lines(whole);
        if (binary)
            readWthor(whole, names ? names() : WthorNames(), counting);
        else if (const Family family = familyOf(lines); family == Family::Pgn)
            readPgn(lines, counting);
        else if (family == Family::Brackets)
            readBrackets(lines, counting);
        else
            readLineGames(lines, counting);
    } catch (const InputError& error) {
        counting.skip(error);
    }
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
    if (format == Format::Ggf)
        return writeGgf(record);
    if (format == Format::Obf)
        return writeObf(record.lastPosition()) + '\n';
    if (record.start != Setup())
        throw InputError(
            0, core::tr("the game starts from a position, which only SGF and GGF can hold"));
    // An empty transcript would be no line at all, so the start is written as the judge would.
    if (format == Format::Judge || record.moves.empty())
        return writeJudgeInput(record.moves);
    return writeTranscript(record.moves) + '\n';
}

} // namespace mohreh::othello
