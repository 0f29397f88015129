#include "othello/formats/pgn_syntax.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/sgf_syntax.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

using core::InputError;
using Kind = PgnToken::Kind;

constexpr auto none = std::string_view::npos;
constexpr std::size_t mostLines = 10'000;
constexpr std::size_t mostBytes = 4 << 20;
constexpr std::size_t mostTags = 1000;
constexpr std::size_t mostNesting = 200;

// The quote that ends a value is the one before the bracket, since people do not escape others.
std::size_t endOfValue(std::string_view tag, std::size_t start) {
    for (auto at = start; at < tag.size(); ++at) {
        if (tag[at] == '\\')
            ++at;
        else if (tag[at] == '"' && core::trimmed(tag.substr(at + 1)).starts_with(']'))
            return at;
    }
    const auto last = tag.rfind('"');
    return last >= start ? last : tag.size();
}

std::string unescaped(std::string_view value) {
    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        if (value[at] == '\\' && at + 1 < value.size())
            ++at;
        text += value[at];
    }
    return text;
}

class Parser {
public:
    Parser(core::LineReader& lines, const OtherText& otherText)
        : lines_(lines), otherText_(otherText) {}

    PgnGame parse() {
        while (!ended_) {
            const auto line = lines_.nextAsTyped();
            if (!line)
                break;
            const std::string text = core::cleaned(line->text);
            if (startsNextGame({line->number, text})) {
                lines_.putBack(*line);
                break;
            }
            afterBlankLine_ = text.empty();
            if (inComment_ || !(text.empty() || text.starts_with('%') || isOtherText(*line, text)))
                readLine(*line);
        }
        if (inComment_)
            fail(game_.tokens.back().line, core::tr("{0} is never closed").with(core::quoted("{")));
        if (!open_.empty()) {
            fail(game_.tokens[open_.back()].line,
                 core::tr("{0} is never closed").with(core::quoted("(")));
        }
        return std::move(game_);
    }

private:
    void fail(std::int64_t line, const std::string& cause) {
        if (!game_.fault)
            game_.fault.emplace(line, cause);
    }

    // A tag ends an open comment too, or one lost bracket could swallow the next game.
    bool startsNextGame(const core::Line& line) {
        if (isPgnTag(line.text) && (!inComment_ || line.text.ends_with(']'))) {
            const std::string name = core::lowered(core::split(line.text, "[ \t\"").front());
            return hasMoves_ || inComment_ || (afterBlankLine_ && game_.tags.contains(name));
        }
        if (inComment_ || !open_.empty() || !hasMoves_)
            return false;
        // "(; a note" opens a side line, so the test is the stricter one for the middle of a line.
        if (line.text.starts_with('(') && sgfStartIn('.' + line.text) == 1)
            return true;
        if (!game_.tags.empty())
            return !line.text.starts_with('(') && !line.text.starts_with(';') &&
                   startsAtMoveOne(MoveLine(line));
        const Fit fit = fitOfPgnLine(line, mainLine_, numbered_);
        if (fit == Fit::Either)
            game_.note = readAsAnotherGame(line.number);
        return fit != Fit::Continues;
    }

    bool isOtherText(const core::Line& typed, const std::string& text) const {
        const bool hasMark = text.starts_with('[') || text.starts_with('(') ||
                             text.find_first_of("{};$") != none ||
                             std::ranges::count(text, '(') > std::ranges::count(text, ')');
        return !hasMark && open_.empty() && otherText_(typed);
    }

    void readLine(const core::Line& line) {
        game_.lastLine = line.number;
        bytes_ += line.text.size();
        if (++lineCount_ > mostLines) {
            throw InputError(
                line.number,
                core::tr("a game is longer than the limit of {0} lines").with(mostLines));
        }
        if (bytes_ > mostBytes) {
            throw InputError(
                line.number,
                core::tr("the game is larger than the limit of {0} MB").with(mostBytes >> 20));
        }
        std::string_view rest = line.text;
        if (inComment_) {
            game_.tokens.back().text += '\n';
            readComment(rest);
        }
        while (!(rest = core::trimmed(rest)).empty()) {
            const bool isComment = rest.starts_with('{') || rest.starts_with(';');
            if (ended_ && !isComment)
                return lines_.putBack({line.number, std::string(rest)});
            readToken(rest, line.number);
        }
        ended_ = ended_ && !inComment_;
    }

    void readToken(std::string_view& rest, std::int64_t line) {
        const auto take = [&](Kind kind, std::size_t length) {
            game_.tokens.push_back({kind, std::string(rest.substr(0, length)), line});
            rest.remove_prefix(std::min(length, rest.size()));
        };
        if (rest.starts_with('{')) {
            take(Kind::Comment, 0);
            rest.remove_prefix(1);
            readComment(rest);
        } else if (rest.starts_with(';')) {
            rest.remove_prefix(1);
            take(Kind::LineComment, none);
        } else if (rest.starts_with('(')) {
            open_.push_back(game_.tokens.size());
            if (open_.size() > mostNesting) {
                throw InputError(line,
                                 core::tr("variations are nested deeper than the limit of {0}")
                                     .with(mostNesting));
            }
            take(Kind::Open, 1);
        } else if (rest.starts_with(')') && !open_.empty()) {
            game_.tokens[open_.back()].close = game_.tokens.size();
            open_.pop_back();
            take(Kind::Close, 1);
        } else if (rest.starts_with(')') && !game_.tokens.empty() &&
                   game_.tokens.back().kind == Kind::Word &&
                   core::isInteger(game_.tokens.back().text)) {
            rest.remove_prefix(1); // "1) f5 d6"
        } else if (rest.starts_with(')') || rest.starts_with('}')) {
            fail(line, core::tr("{0} closes nothing").with(core::quoted(rest.substr(0, 1))));
            rest.remove_prefix(1);
        } else if (rest.starts_with('[') && !hasMoves_ && open_.empty()) {
            if (++tagCount_ > mostTags)
                throw InputError(
                    line,
                    core::tr("the game has more than the limit of {0} values").with(mostTags));
            readTag(rest);
        } else if (rest.starts_with('$')) {
            take(Kind::Annotation, rest.find_first_not_of("0123456789", 1));
        } else if (rest.starts_with('!') || rest.starts_with('?')) {
            take(Kind::Annotation, rest.find_first_not_of("!?"));
        } else {
            take(Kind::Word, rest.find_first_of(" \t{}();$!?", 1));
            noteWord();
        }
    }

    void readComment(std::string_view& rest) {
        const auto end = rest.find('}');
        game_.tokens.back().text += rest.substr(0, end);
        inComment_ = end == none;
        rest.remove_prefix(inComment_ ? rest.size() : end + 1);
    }

    void readTag(std::string_view& rest) {
        // A word processor's curly quotes become plain ones.
        const std::string tag = rest.find('"') == none ? core::cleaned(rest) : std::string(rest);
        const auto nameEnd = std::min(tag.find_first_of(" \t\"]", 2), tag.size());
        const auto quote = tag.find_first_of("\"]", nameEnd);
        const bool isQuoted = quote != none && tag[quote] == '"';
        const auto start = isQuoted ? quote + 1 : nameEnd;
        const auto end = isQuoted ? endOfValue(tag, start) : std::min(quote, tag.size());
        game_.tags[core::lowered(core::cleaned(tag.substr(1, nameEnd - 1)))] =
            unescaped(std::string_view(tag).substr(start, end - start));
        const auto bracket = tag.find(']', end);
        const auto after = bracket == none ? std::min(end + 1, tag.size()) : bracket + 1;
        afterTag_ = tag.substr(after);
        rest = afterTag_;
    }

    void noteWord() {
        const std::string word = core::cleaned(game_.tokens.back().text);
        if (!open_.empty())
            return;
        if (word == "*" || (word.find('-') != none && !resultOfScore(word).empty())) {
            game_.tokens.pop_back();
            game_.result = word;
            ended_ = true;
            return;
        }
        const MoveLine parsed({0, word});
        numbered_ = numbered_ || parsed.numbered;
        hasMoves_ = hasMoves_ || !parsed.moves.empty();
        for (const Square move : parsed.moves)
            mainLine_.play(move);
    }

    core::LineReader& lines_;
    const OtherText& otherText_;
    PgnGame game_;
    std::vector<std::size_t> open_; // the side lines that have not been closed yet
    std::string afterTag_;
    Game mainLine_; // from the usual start, for a game with no tags
    bool numbered_ = false;
    std::size_t tagCount_ = 0;
    std::size_t lineCount_ = 0;
    std::size_t bytes_ = 0;
    bool hasMoves_ = false;
    bool inComment_ = false;
    bool afterBlankLine_ = false;
    bool ended_ = false;
};

} // namespace

bool isPgnTag(std::string_view line) {
    const auto quote = line.find('"');
    if (!line.starts_with('[') || quote == none)
        return false;
    const std::string_view name = core::trimmed(line.substr(1, quote - 1));
    const auto isLetter = [](char letter) {
        return (letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z');
    };
    const auto fitsName = [&](char letter) {
        return isLetter(letter) || (letter >= '0' && letter <= '9') || letter == '_' ||
               letter == ' ';
    };
    return !name.empty() && isLetter(name.front()) && !squareNamed(name.substr(0, 2)) &&
           std::ranges::all_of(name, fitsName);
}

Fit fitOfPgnLine(core::Line line, const Game& game, bool isNumbered) {
    if (const auto end = line.text.find('}'); line.text.starts_with('{') && end != none)
        line.text = core::trimmed(line.text.substr(end + 1));
    line.text.resize(std::min(line.text.find_first_of("(;"), line.text.size()));
    const MoveLine moves(line);
    const Fit fit = fitAfter(moves, game, isNumbered);
    // Between comments, a lone move is more likely the next one than a game.
    const bool isLoneMove = fit == Fit::Either && moves.moves.size() == 1;
    return isLoneMove || (isNumbered && !startsAtMoveOne(moves)) ? Fit::Continues : fit;
}

PgnGame parsePgnGame(core::LineReader& lines, const OtherText& otherText) {
    return Parser(lines, otherText).parse();
}

} // namespace mohreh::othello
