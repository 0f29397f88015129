#include "core/decoder.h"

#include "core/encoding.h"
#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>
#include <utility>

namespace mohreh::core {
namespace {

constexpr auto none = std::string_view::npos;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

// Of the next "(;", which opens an SGF game or a variation.
std::size_t nextSgfBranch(std::string_view text, std::size_t from) {
    for (auto at = text.find('(', from); at != none; at = text.find('(', at + 1)) {
        if (const auto next = text.find_first_not_of(" \t\r\n", at + 1);
            next != none && text[next] == ';')
            return at;
    }
    return text.size();
}

// The value of its CA; or an empty name if it opens a game that has none.
std::optional<std::string> declarationIn(std::string_view branch) {
    std::optional<std::string> found;
    for (auto at = branch.find('[', 3); at != none; at = branch.find('[', at + 1)) {
        const std::string name = lowered(branch.substr(at - 2, 2));
        if (name == ";b" || name == ";w") // the root is over
            break;
        if (name == "ca" && std::string_view(";] \t\r\n").find(branch[at - 3]) != none) {
            const std::string_view value = branch.substr(at + 1, 40);
            return std::string(trimmed(value.substr(0, value.find(']'))));
        }
        if (branch.front() == '(' && (name == "gm" || name == "ff" || name == "pb"))
            found = "";
    }
    return found;
}

} // namespace

Decoder::Decoder(Source source, EncodingChoice choice)
    : source_(asciiCompatible(std::move(source))), choice_(std::move(choice)) {}

std::string Decoder::next() {
    const std::string bytes = nextLines();
    const std::string_view all = bytes;
    isMarkedUtf8_ = isMarkedUtf8_ || all.starts_with(byteOrderMark);
    std::string text;
    std::size_t done = 0;
    for (std::size_t start = 0, end = 0; start < all.size(); start = end) {
        end = nextSgfBranch(all, start + 1);
        const auto declared = declarationIn(all.substr(start, end - start));
        if (declared && *declared != declared_) {
            text += decode(all.substr(done, start - done));
            done = start;
            declared_ = *declared;
        }
    }
    return text + decode(all.substr(done));
}

// Whoever sends a line may want its answer first. So more is waited for only in the middle of a
// line, and then only if the first line is not whole or a guess would gain by it.
std::string Decoder::nextLines() {
    constexpr std::size_t enoughToGuess = 1 << 18;
    constexpr std::size_t pastAnyLine = 2 << 20;
    for (std::string more = source_(); !more.empty(); more = source_()) {
        waiting_ += more;
        const auto last = more.find_last_of("\r\n");
        if (last == none && waiting_.size() < pastAnyLine)
            continue;
        if (last == none)
            break;
        const std::size_t whole = waiting_.size() - more.size() + last + 1;
        if (whole == waiting_.size() || whole >= enoughToGuess || isAscii(waiting_)) {
            std::string lines = std::exchange(waiting_, waiting_.substr(whole));
            lines.resize(whole);
            return lines;
        }
    }
    return std::exchange(waiting_, {});
}

bool Decoder::trustsDeclaration(std::string_view bytes) const {
    // Editors declare SGF's default whatever was typed. A backslash may then be half a letter.
    const auto isHalfLetter = [](char first, char second) {
        return (first & 0x80) != 0 && second == '\\';
    };
    if (lowered(declared_) == "iso-8859-1" &&
        (!choice_.stated.empty() || std::ranges::adjacent_find(bytes, isHalfLetter) != bytes.end()))
        return false;
    return fitsEncoding(bytes, declared_) && toUtf8("(;\n", declared_) == "(;\n";
}

std::string Decoder::decode(std::string_view bytes) {
    const std::int64_t line = std::exchange(line_, line_ + lineEndsIn(bytes));
    // A game that an editor has saved again is UTF-8, whatever it declares.
    if (isAscii(bytes) || ((!assumed_ || !declared_.empty()) && isUtf8(bytes)))
        return std::string(bytes);
    if (bytes.find('\0') != none) // no text, as its reader will say
        return toUtf8(bytes, "UTF-8");
    if (trustsDeclaration(bytes))
        return toUtf8(bytes, declared_);
    if (!assumed_) {
        assumed_ = choice_.assumeFor(bytes, line);
        if (isMarkedUtf8_ && !assumed_->isStated) // and damaged
            assumed_->name = "UTF-8";
        if (choice_.tell)
            choice_.tell(*assumed_);
    }
    if (assumed_->isStated && !fitsEncoding(bytes, assumed_->name)) {
        for (const std::string_view text : split(bytes, "\r\n")) {
            if (!fitsEncoding(text, assumed_->name))
                throw InputError(
                    line + lineEndsIn(bytes.substr(0, text.data() - bytes.data())),
                    core::tr("this is not text in the encoding {0}").with(assumed_->name));
        }
    }
    return toUtf8(bytes, assumed_->name);
}

} // namespace mohreh::core
