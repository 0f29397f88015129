#include "othello/formats/sgf_syntax.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

namespace mohreh::othello {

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

// Outside values, what is not ASCII can only be invisible marks and odd spaces.
int SgfParser::peekPastBlanks() {
    while (peek() != atEnd && (peek() <= ' ' || peek() >= 0x80))
        ++at_;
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
    damaged_ = false;
    return game;
}

Property SgfParser::readProperty() {
    const std::size_t start = at_;
    const std::string_view text = line_.text;
    at_ = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789",
                                 at_);
    const std::string word(text.substr(start, std::max<std::size_t>(1, at_ - start)));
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
    return core::asUtf8(std::move(value));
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
