#include "othello/formats/sgf_syntax.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

constexpr std::string_view nameLetters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

bool isForeign(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

// The bytes from here that are not ASCII.
std::string_view foreignLettersAt(std::string_view text, std::size_t at) {
    text.remove_prefix(at);
    return {text.begin(), std::ranges::find_if_not(text, isForeign)};
}

// Whether a letter that is not ASCII is followed by something like "];W[".
bool runsIntoProperty(std::string_view value) {
    for (auto at = value.find('[', 1); at != std::string_view::npos; at = value.find('[', at + 1)) {
        const auto name = value.find_last_not_of(nameLetters.substr(0, 26), at - 1);
        const auto before = value.find_last_not_of("];() \t\n", name);
        if (name < at - 1 && before != std::string_view::npos && isForeign(value[before]))
            return true;
    }
    return false;
}

} // namespace

std::string_view RawNode::operator[](std::string_view name) const {
    for (const Property& property : properties) {
        if (property.name == name)
            return property.values.front();
    }
    return {};
}

void SgfParser::fail(const std::string& cause) const {
    throw core::InputError(line_.number, cause);
}

void SgfParser::giveUp(const std::string& cause) {
    stuck_ = true;
    fail(cause);
}

int SgfParser::peek() {
    if (at_ == line_.text.size()) {
        stuck_ = true; // unless the next line comes without an error
        auto line = lines_.nextAsTyped();
        stuck_ = false;
        if (!line)
            return atEnd;
        line_ = {line->number, std::move(line->text) + '\n'};
        at_ = 0;
        bytes_ += line_.text.size();
    }
    return static_cast<unsigned char>(line_.text[at_]);
}

// Invisible marks and odd spaces are blanks too.
int SgfParser::peekPastBlanks() {
    while (peek() != atEnd && (peek() <= ' ' || peek() >= 0x80)) {
        const std::string_view letters = foreignLettersAt(line_.text, at_);
        if (!letters.empty() && !core::cleaned(letters).empty())
            break;
        at_ += std::max<std::size_t>(1, letters.size());
    }
    return peek();
}

bool SgfParser::findStart() {
    while (peek() != atEnd) {
        if (line_.text[at_++] != '(')
            continue;
        if (peekPastBlanks() == atEnd)
            fail(core::tr("the text ends in the middle of the game"));
        // After a damaged game, its variations must not be taken for games.
        const std::string_view rest = std::string_view(line_.text).substr(at_);
        const bool isMove = rest.starts_with(";B[") || rest.starts_with(";W[");
        if (peek() == ';' && !(damaged_ && isMove))
            return true;
    }
    return false;
}

std::optional<RawGame> SgfParser::next() {
    if (!findStart())
        return std::nullopt;
    damaged_ = true;
    bytes_ = 0;
    values_ = 0;
    RawGame game;
    int current = -1;
    for (std::vector forks{current}; !forks.empty();) {
        const int symbol = peekPastBlanks();
        if (symbol == atEnd)
            fail(core::tr("the text ends in the middle of the game"));
        if (game.size() > mostNodes)
            giveUp(core::tr("the game has more than the limit of {0} nodes").with(mostNodes));
        if (forks.size() > mostNesting)
            giveUp(
                core::tr("variations are nested deeper than the limit of {0}").with(mostNesting));
        if (symbol == ';') {
            game.push_back({current, line_.number});
            current = static_cast<int>(game.size()) - 1;
        } else if (symbol == '(') {
            forks.push_back(current);
        } else if (symbol == ')') {
            current = forks.back();
            forks.pop_back();
        } else {
            game.back().properties.push_back(readProperty());
            continue;
        }
        ++at_;
    }
    if (lines_.hasGuessedEncoding())
        refuseIfEncodingDecides(game);
    damaged_ = false;
    return game;
}

bool SgfParser::isAnotherGameNext() const {
    const auto next = line_.text.find_first_not_of(" \t0123456789", at_);
    return !damaged_ && next != std::string::npos && line_.text.compare(next, 2, "(;") == 0;
}

void SgfParser::putBackRest() {
    try {
        if (damaged_ && !findStart())
            return;
    } catch (const core::InputError&) {
        if (lines_.hasFailed())
            throw;
        return; // the text ends with a bracket, and the damage has been named
    }
    lines_.putBack({line_.number, (damaged_ ? "(" : "") + line_.text.substr(at_)});
}

// In Shift_JIS and its like, a letter's second byte can look like a bracket or a backslash. So
// after a wrong guess, a value may run on into the next property, or end the game too early.
void SgfParser::refuseIfEncodingDecides(const RawGame& game) {
    const core::Phrase cause = core::tr("the moves depend on the encoding, which must be stated");
    bool endsInLetter = false;
    for (const RawNode& node : game) {
        for (const Property& property : node.properties) {
            if (std::ranges::any_of(property.values, runsIntoProperty))
                throw core::InputError(node.line, cause);
            endsInLetter =
                !property.values.back().empty() && isForeign(property.values.back().back());
        }
    }
    if (endsInLetter && peekPastBlanks() != atEnd && peek() != '(')
        fail(cause);
}

Property SgfParser::readProperty() {
    const std::size_t start = at_;
    const std::string_view text = line_.text;
    at_ = text.find_first_not_of(nameLetters, at_);
    const std::string word(text.substr(
        start, std::max({std::size_t{1}, at_ - start, foreignLettersAt(text, start).size()})));
    Property property;
    // Old files spell names out, as "AddBlack"; people may type them in lower case.
    const bool typed = word == core::lowered(word);
    for (const char letter : word) {
        if (letter < 'a' || typed)
            property.name += static_cast<char>(letter >= 'a' ? letter - 'a' + 'A' : letter);
    }
    if (at_ == start || peekPastBlanks() != '[') {
        fail(peek() == atEnd
                 ? core::tr("the text ends in the middle of the game")
                 : core::tr("{0} is not a property, such as B[f5]").with(core::quoted(word)));
    }
    while (peekPastBlanks() == '[')
        property.values.push_back(readValue());
    return property;
}

std::string SgfParser::readValue() {
    if (++values_ > mostValues)
        giveUp(core::tr("the game has more than the limit of {0} values").with(mostValues));
    std::string value;
    for (++at_; peek() != ']'; ++at_) {
        const bool escaped = peek() == '\\';
        at_ += escaped ? 1 : 0;
        if (peek() == atEnd)
            fail(core::tr("the text ends in the middle of the game"));
        if (!escaped || peek() != '\n')
            value += static_cast<char>(peek());
        if (bytes_ > mostBytes)
            break;
    }
    if (bytes_ > mostBytes)
        giveUp(core::tr("the game is larger than the limit of {0} MB").with(mostBytes >> 20));
    ++at_;
    return value;
}

std::size_t sgfStartIn(std::string_view line) {
    for (auto at = line.find('('); at != std::string_view::npos; at = line.find('(', at + 1)) {
        std::string_view rest = core::trimmed(line.substr(at + 1));
        if (!rest.starts_with(';'))
            continue;
        if (core::trimmed(line.substr(0, at)).empty())
            return at;
        rest = core::trimmed(rest.substr(1));
        const auto nameEnd = rest.find_first_not_of(nameLetters);
        if (rest.empty() || (nameEnd != std::string_view::npos && nameEnd > 0 &&
                             core::trimmed(rest.substr(nameEnd)).starts_with('[')))
            return at;
    }
    return std::string_view::npos;
}

std::string textOf(const Property& property) {
    std::string text = property.name;
    for (const std::string& value : property.values) {
        text += '[';
        std::size_t run = 0;
        for (const char letter : value) {
            // A soft line break keeps a huge value within our own limit on lines.
            run = letter == '\n' ? 0 : run + 1;
            if (run > 100'000 && (letter & 0xC0) != 0x80) {
                text += "\\\n";
                run = 0;
            }
            if (letter == ']' || letter == '\\')
                text += '\\';
            text += letter == 0 ? ' ' : letter;
        }
        text += ']';
    }
    return text;
}

} // namespace mohreh::othello
