#include "othello/formats/text_reader.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/game_assembler.h"
#include "othello/formats/ggf.h"
#include "othello/formats/json_games.h"
#include "othello/formats/obf.h"
#include "othello/formats/pgn.h"
#include "othello/formats/score_sheet.h"
#include "othello/formats/sgf.h"

#include <algorithm>
#include <utility>

namespace mohreh::othello {
namespace {

using core::InputError;
using core::Line;

constexpr auto none = std::string_view::npos;

struct TextLine {
    Line typed;
    Line clean;
};

bool startsPosition(const std::string& text) {
    return looksLikePosition(text) ||
           (isSquaresText(text) && (text.size() == 8 || text.size() == 15));
}

Record recordOf(const RawGame& game) {
    if (isGgf(game))
        return readGgf(game);
    Record record = wholeRecordOf(readSgf(game));
    record.cameAsSgf = true;
    return record;
}

// Tells each game's format by its first line, and hands it to that format's reader.
class TextReader {
public:
    TextReader(core::LineReader& lines, const RecordSink& sink)
        : lines_(lines), sink_(sink), games_(sink) {}

    void readAll() {
        try {
            while (const auto line = next())
                read(*line);
        } catch (const InputError&) {
            games_.finishAfterFault();
            throw;
        }
        games_.finish();
    }

private:
    std::optional<TextLine> next() {
        while (auto line = lines_.nextAsTyped()) {
            limitRereading(*line);
            Line clean{line->number, core::cleaned(line->text)};
            const bool isEmptyRank = std::ranges::count(line->text, '\t') >= 7; // of a score sheet
            if (clean.text.empty() ? isEmptyRank : clean.text[0] != '#' && clean.text[0] != '%')
                return TextLine{std::move(*line), std::move(clean)};
        }
        return std::nullopt;
    }

    // What follows a game on its line is put back and cleaned again, so many there would be slow.
    void limitRereading(const Line& line) {
        constexpr std::size_t mostBytes = 16 << 20;
        rereadBytes_ = std::exchange(lastLine_, line.number) == line.number
                           ? rereadBytes_ + line.text.size()
                           : 0;
        if (rereadBytes_ > mostBytes)
            throw InputError(
                line.number,
                core::tr("this line holds too many games; put each on a line of its own"));
    }

    // The next line, cleaned, which stays unread.
    std::string peek() {
        const auto line = next();
        if (!line)
            return "";
        lines_.putBack(line->typed);
        return line->clean.text;
    }

    void read(const TextLine& line) {
        const std::string& text = line.clean.text;
        const bool isTag = isPgnTag(text);
        if ((!isTag && takeScoreSheet(line.typed)) || text.empty())
            return;
        if (!isTag && startsJson(text))
            return readJson(line);
        if (const auto start = line.typed.text.find("{\"");
            start != none && start > 0 && isIntroduction(line, start) &&
            startsJson(line.typed.text.substr(start)))
            return passOverIntroduction(line, start);
        const auto sgf = isTag ? none : startOfSgf(line.typed.text);
        if (sgf != none && isIntroduction(line, sgf) && line.typed.text.find('{') < sgf)
            return passOverIntroduction(line, sgf);
        if (!isTag && sgf == none && takeNamedLine(line))
            return;
        if (isTag || games_.hasPgnMarks(line.clean))
            return readPgnGame(line, isTag);
        if (sgf != none)
            return readSgfGame(line, sgf);
        if (startsPosition(text))
            return readPositionGame(line.clean);
        if (const auto moves = games_.takeLabelledMoves(line.typed))
            return lines_.putBack(*moves);
        if (!games_.takeOtherText(line.typed))
            games_.takeMoves(line.clean);
    }

    // If the lines from here are no sheet, they stay unread.
    bool takeScoreSheet(const Line& first) {
        ScoreSheet sheet;
        if (!sheet.add(first))
            return false;
        std::vector<Line> later;
        for (auto line = lines_.nextAsTyped(); line; line = lines_.nextAsTyped()) {
            // A spreadsheet's empty rank is tabs alone.
            if (line->text.find_first_not_of(' ') == none)
                continue;
            if (!sheet.add(*line)) {
                lines_.putBack(*line);
                break;
            }
            later.push_back(*line);
        }
        if (sheet.isWhole()) {
            games_.takeScoreSheet(first.number, later.back().number, [&] { return sheet.read(); });
            return true;
        }
        for (; !later.empty(); later.pop_back())
            lines_.putBack(later.back());
        return false;
    }

    bool takeNamedLine(const TextLine& line) {
        const auto named = namedLineIn(line.typed);
        if (!named || !(named->isMarked || isNamedList_ || namedLineIn({0, peek()})))
            return false;
        isNamedList_ = true;
        games_.takeNamedLine(*named);
        return true;
    }

    // Whether the line's first bytes are plain words, with no move and no open comment.
    static bool isIntroduction(const TextLine& line, std::size_t length) {
        const std::string text = core::cleaned(line.typed.text.substr(0, length));
        return !text.empty() && !isPgnTag(text) &&
               std::ranges::count(text, '{') == std::ranges::count(text, '}') &&
               Sentence({0, text}).run().moves.empty();
    }

    void passOverIntroduction(const TextLine& line, std::size_t length) {
        sink_.tell(passedOver(line.typed.number, line.typed.text.substr(0, length)));
        lines_.putBack({line.typed.number, line.typed.text.substr(length)});
    }

    bool startsJson(const std::string& text) {
        if (!text.starts_with('{') && !text.starts_with('['))
            return false;
        const std::string rest =
            text.size() == 1 ? peek() : std::string(core::trimmed(text.substr(1)));
        if (text.starts_with('['))
            return rest.starts_with('{');
        const auto nameEnd = rest.find('"', 1);
        return rest.starts_with('"') && nameEnd != none &&
               core::trimmed(rest.substr(nameEnd + 1)).starts_with(':');
    }

    std::size_t startOfSgf(const std::string& text) {
        const auto start = sgfStartIn(text);
        if (start == none && core::trimmed(text).ends_with('(') && peek().starts_with(';'))
            return text.rfind('(');
        return start;
    }

    void readJson(const TextLine& first) {
        games_.startSelfContainedGame();
        lines_.putBack(first.typed);
        try {
            readJsonGames(lines_, first.clean.number, sink_);
        } catch (const InputError& error) {
            if (lines_.hasFailed())
                throw;
            sink_.skip(error);
            // The rest of the damaged value is not text to look for games in.
            auto line = next();
            while (line && !line->typed.text.starts_with('{'))
                line = next();
            if (line)
                lines_.putBack(line->typed);
        }
    }

    void readPgnGame(const TextLine& first, bool hasTags) {
        lines_.putBack(first.typed);
        std::vector<Line> earlier = games_.startPgnGame(first.clean, hasTags);
        for (; !earlier.empty(); earlier.pop_back())
            lines_.putBack(earlier.back());
        const PgnGame game =
            parsePgnGame(lines_, [this](const Line& typed) { return games_.takeRemark(typed); });
        games_.takePgnGame([&] { return readPgn(game, sink_); });
    }

    void readSgfGame(const TextLine& first, std::size_t start) {
        lines_.putBack({first.typed.number, first.typed.text.substr(start)});
        // A server puts a count before each game.
        const std::string before = first.typed.text.substr(0, start);
        if (const std::string text = core::cleaned(before); !text.empty() && !core::isInteger(text))
            return lines_.putBack({first.typed.number, before});

        SgfParser parser(lines_);
        do {
            sink_.attempt(games_.startSelfContainedGame(),
                          [&] { return recordOf(parser.next().value()); });
        } while (!parser.stuck() && parser.isAnotherGameNext());
        if (parser.stuck())
            return stopReading();
        parser.putBackRest();
    }

    // On one line, or a rank to a line and perhaps the side on a ninth.
    void readPositionGame(Line whole) {
        if (whole.text.size() < 16) {
            const auto isRank = [](const std::string& text) {
                return !text.empty() && isSquaresText(text.substr(0, 8));
            };
            for (int more = 1; more < 8 && isRank(peek()); ++more)
                whole.text += ' ' + next()->clean.text;
            if (const std::string side = peek(); side.size() <= 2 && isRank(side.substr(0, 1)))
                whole.text += ' ' + next()->clean.text;
        }
        games_.takePositionGame([&] { return readObfLine(whole, sink_); });
    }

    void stopReading() { lines_ = core::LineReader(std::string_view()); }

    core::LineReader& lines_;
    const RecordSink& sink_;
    GameAssembler games_;
    bool isNamedList_ = false;
    std::int64_t lastLine_ = 0;
    std::size_t rereadBytes_ = 0;
};

} // namespace

void readTextGames(core::LineReader& lines, const RecordSink& sink) {
    TextReader(lines, sink).readAll();
}

} // namespace mohreh::othello
