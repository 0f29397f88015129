#include "othello/game_text.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

using core::InputError;
using core::Line;

struct MoveLine {
    std::int64_t number;
    Moves moves;
    bool numbered; // as in "12. f5 d6"
};

// Moves may be run together or separated, and numbered; a written pass says nothing new.
MoveLine parseMoves(const Line& line) {
    MoveLine parsed{line.number, {}, false};
    for (std::string_view word : core::split(line.text, " \t,;:.()[]\"'-")) {
        const auto digits = std::min(word.find_first_not_of("0123456789"), word.size());
        parsed.numbered = parsed.numbered || digits > 0;
        const std::string rest = core::lowered(word.substr(digits));
        if (rest == "pass")
            continue;
        for (std::size_t at = 0; at < rest.size(); at += 2) {
            if (const auto square = squareNamed(rest.substr(at, 2))) {
                parsed.moves.push_back(*square);
            } else if (rest.compare(at, 2, "pa") != 0) {
                throw InputError(line.number, core::tr("{0} is not a square from A1 to H8")
                                                  .with(core::quoted(word.substr(digits + at))));
            }
        }
    }
    return parsed;
}

class GameBuilder {
public:
    const Moves& moves() const { return moves_; }

    void add(const MoveLine& line) {
        for (const Square square : line.moves) {
            if (!game_.play(square))
                throw InputError(line.number, refusal().with(moves_.size() + 1, nameOf(square)));
            moves_.push_back(square);
        }
    }

private:
    core::Phrase refusal() const {
        if (game_.isOver())
            return core::tr("move {0} ({1}) comes after the end of the game");
        return game_.sideToMove() == Side::Dark ? core::tr("move {0} ({1}) is not legal for dark")
                                                : core::tr("move {0} ({1}) is not legal for light");
    }

    Game game_;
    Moves moves_;
};

// Only these four can open a game, and none of them can be light's reply.
bool opensGame(const MoveLine& line) {
    return !line.moves.empty() && (Position().moves() & only(line.moves.front())) != 0;
}

class GameReader {
public:
    explicit GameReader(core::LineReader& lines) : lines_(lines) { advance(); }

    bool atEnd() const { return !line_; }

    Moves next() {
        const auto firstWord = core::split(line_->text, " \t").front();
        if (core::isInteger(firstWord)) {
            const auto count = core::parseNumber<std::size_t>(firstWord);
            // "1 f5 d6" is a numbered pair; "3 d3 e3 f5" is the judge's input on one line.
            if (count != 1 || firstWord == line_->text)
                return judgeGame(firstWord);
        }
        return transcript();
    }

private:
    void advance() {
        do {
            line_ = lines_.next();
        } while (line_ && line_->text.starts_with('#'));
    }

    Moves judgeGame(std::string_view countText) {
        const std::int64_t countLine = line_->number;
        const auto count = core::parseNumber<std::size_t>(countText);
        if (!count || *count > 60) {
            throw InputError(countLine,
                             core::tr("a game has at most 60 moves, so {0} is not their number")
                                 .with(core::quoted(countText)));
        }
        GameBuilder game;
        do {
            game.add(parseMoves(*line_));
            advance();
        } while (line_ && !core::isInteger(line_->text));
        if (game.moves().size() != *count) {
            throw InputError(countLine, core::tr("the number of moves is given as {0}, but is {1}")
                                            .with(*count, game.moves().size()));
        }
        return game.moves();
    }

    // A line is a game, unless the game is written a move, or a numbered pair, to a line.
    Moves transcript() {
        GameBuilder game;
        const MoveLine first = parseMoves(*line_);
        if (first.moves.empty())
            throw InputError(first.number, core::tr("there is no move on this line"));
        game.add(first);
        const bool inColumn =
            first.moves.size() == 1 || (first.numbered && first.moves.size() == 2);
        for (advance(); line_ && !core::isInteger(line_->text); advance()) {
            const MoveLine line = parseMoves(*line_);
            const bool restarts =
                opensGame(line) &&
                (game.moves().size() == 1 || (line.numbered && line_->text.starts_with("1.")));
            if (restarts || (opensGame(line) && (!inColumn || line.moves.size() > 2)))
                break;
            game.add(line);
        }
        return game.moves();
    }

    core::LineReader& lines_;
    std::optional<Line> line_;
};

} // namespace

void readGames(core::LineReader& lines, const std::function<void(const Moves&)>& take) {
    GameReader reader(lines);
    if (reader.atEnd())
        throw InputError(1, core::tr("there is no game here"));
    while (!reader.atEnd())
        take(reader.next());
}

std::vector<Moves> readGames(std::string_view text) {
    core::LineReader lines(text);
    std::vector<Moves> games;
    readGames(lines, [&](const Moves& moves) { games.push_back(moves); });
    return games;
}

std::string writeTranscript(std::span<const Square> moves) {
    std::string text;
    for (const Square square : moves)
        text += nameOf(square);
    return core::lowered(text);
}

std::string writeJudgeInput(std::span<const Square> moves) {
    std::string text = std::to_string(moves.size()) + '\n';
    for (const Square& square : moves)
        text += nameOf(square) + (&square == &moves.back() ? '\n' : ' ');
    return text;
}

std::string writeJudgeOutput(const Game& game) {
    return fmt::format("{} {}", game.discCount(Side::Dark), game.discCount(Side::Light));
}

} // namespace mohreh::othello
