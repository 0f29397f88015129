#include "chess/script.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

namespace mohreh::chess {
namespace {

using Kind = Operation::Kind;

// The words of a line. Brackets, commas and quotes separate them as spaces do.
class Words {
public:
    explicit Words(const core::Line& line)
        : number_(line.number), text_(core::lowered(line.text.substr(0, line.text.find('#')))),
          words_(core::split(text_, " \t,;()[]\"'")) {
        std::erase(words_, "piece");
    }

    bool atEnd() const { return next_ == words_.size(); }

    Kind kind() {
        std::string_view word = words_[next_++];
        if (word.starts_with("board."))
            word.remove_prefix(6);
        if (word == "add")
            return Kind::Add;
        if (word == "remove")
            return Kind::Remove;
        if (word == "move")
            return Kind::Move;
        if (word == "is_mate")
            return Kind::IsMate;
        fail(core::tr("{0} is not an operation; use add, remove, move or is_mate"), word);
    }

    Sort sort() {
        const auto word = take("the sort is missing: K or P");
        if (word != "k" && word != "p")
            fail(core::tr("{0} is not a sort; use K or P"), word);
        return word == "k" ? Sort::King : Sort::Pawn;
    }

    Color color() {
        const auto word = take("the colour is missing: white or black");
        if (word != "white" && word != "black")
            fail(core::tr("{0} is not a colour; use white or black"), word);
        return word == "white" ? Color::White : Color::Black;
    }

    Position position() { return {coordinate(), coordinate()}; }

    void expectEnd() const {
        if (!atEnd())
            fail(core::tr("{0} follows a whole operation; write one to a line"), words_[next_]);
    }

private:
    std::string_view take(const char* ifMissing) {
        if (atEnd())
            throw core::InputError(number_, core::tr(ifMissing));
        return words_[next_++];
    }

    std::int64_t coordinate() {
        const auto word = take("a coordinate is missing");
        if (const auto number = core::parseNumber<std::int64_t>(word))
            return *number;
        fail(core::isInteger(word) ? core::tr("{0} is outside the signed 64-bit range")
                                   : core::tr("{0} is not a whole number"),
             word);
    }

    [[noreturn]] void fail(const core::Phrase& cause, std::string_view word) const {
        throw core::InputError(number_, cause.with(core::quoted(word)));
    }

    std::int64_t number_;
    std::string text_;
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

} // namespace

std::optional<Operation> readOperation(const core::Line& line) {
    Words words(line);
    if (words.atEnd())
        return std::nullopt;
    Operation operation;
    operation.kind = words.kind();
    if (operation.kind == Kind::IsMate)
        operation.piece.color = words.color();
    else if (operation.kind == Kind::Remove)
        operation.piece.position = words.position();
    else
        operation.piece = {words.sort(), words.color(), words.position()};
    if (operation.kind == Kind::Move)
        operation.to = words.position();
    words.expectEnd();
    return operation;
}

std::string writeOperation(const Operation& operation) {
    const char* sort = operation.piece.sort == Sort::King ? "K" : "P";
    const char* color = operation.piece.color == Color::White ? "white" : "black";
    const auto [x, y] = operation.piece.position;
    if (operation.kind == Kind::Add)
        return fmt::format("add {} {} {} {}", sort, color, x, y);
    if (operation.kind == Kind::Remove)
        return fmt::format("remove {} {}", x, y);
    if (operation.kind == Kind::Move)
        return fmt::format("move {} {} {} {} {} {}", sort, color, x, y, operation.to.x,
                           operation.to.y);
    return fmt::format("is_mate {}", color);
}

} // namespace mohreh::chess
