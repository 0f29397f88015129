#include "cli/othello_book.h"

#include "cli/console.h"
#include "cli/othello_input.h"
#include "cli/othello_values.h"
#include "core/text.h"
#include "io/reports.h"
#include "othello/book/book.h"
#include "othello/study/openings.h"

namespace mohreh::cli {

using namespace othello;

namespace {

std::string forPeople(const std::string& opening, const Position& position,
                      const std::vector<MoveValue>& moves) {
    std::string text = opening.empty() ? "no named opening" : opening + " opening";
    if (moves.empty())
        text += "\n  out of the book";
    for (const MoveValue& move : moves) {
        text += fmt::format("\n  {} {:>6} ", nameOf(move.move), textOf(move.value, false));
        const auto line = shippedBook().lineAfter(position, move.move);
        for (const Square reply : std::span(line).subspan(1))
            text += ' ' + nameOf(reply);
        text = core::trimmed(text);
    }
    return text + '\n';
}

io::Json textOrNull(const std::string& text) {
    return text.empty() ? io::Json() : io::Json(text);
}

} // namespace

int showBook(const Arguments& arguments) {
    return forEachGame(arguments, [&](const Record& record) {
        const Position position = record.lastPosition().position();
        const std::string opening =
            lastOpeningName(static_cast<int>(record.moves.size()), [&](int played) {
                return Game(record.start, std::span(record.moves).first(played));
            });
        const auto moves = shippedBook().movesOf(position);
        const io::Json json{{"name", textOrNull(openingName(Game(record.lastPosition())))},
                            {"opening", textOrNull(opening)},
                            {"moves", jsonOf(moves)}};
        print(arguments.json() ? io::jsonLine(json) : forPeople(opening, position, moves));
        flushOutput();
        return true;
    });
}

} // namespace mohreh::cli
