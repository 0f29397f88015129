#include "othello/formats/transcript.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/obf.h"

#include <algorithm>
#include <utility>

namespace mohreh::othello {
namespace {

using core::InputError;
using core::Line;

constexpr std::string_view separators = " \t,;:.()[]\"'-/*";

// A line's moves as far as they can be read, so that a bad line still shows which game it is in.
struct MoveLine {
    std::int64_t number;
    Moves moves = {};
    bool numbered = false; // as in "12. f5 d6"
    std::optional<InputError> fault = {};

    bool canFollow(Game game) const {
        return !fault && std::ranges::all_of(moves, [&](Square move) { return game.play(move); });
    }
    // Only these four can open a game, and none of them can be light's reply.
    bool opensGame() const { return !moves.empty() && (Position().moves() & only(moves[0])) != 0; }
};

MoveLine parseMoves(const Line& line) {
    MoveLine parsed{line.number};
    for (const std::string_view word : core::split(line.text, separators)) {
        const auto digits = std::min(word.find_first_not_of("0123456789"), word.size());
        parsed.numbered = parsed.numbered || digits > 0;
        const std::string rest = core::lowered(word.substr(digits));
        for (std::size_t at = 0; at < rest.size() && rest != "pass"; at += 2) {
            if (const auto square = squareNamed(rest.substr(at, 2))) {
                parsed.moves.push_back(*square);
            } else if (rest.compare(at, 2, "pa") != 0) {
                parsed.fault.emplace(line.number,
                                     core::tr("{0} is not a square from A1 to H8")
                                         .with(core::quoted(word.substr(digits + at))));
                return parsed;
            }
        }
    }
    return parsed;
}

// Keeps a game's first fault until all of its lines have gone by.
class GameLines {
public:
    const Game& game() const { return replay_.game(); }
    std::size_t moveCount() { return replay_.record().moves.size(); }

    void fail(const InputError& fault) { fault_ = fault_.value_or(fault); }

    void add(const MoveLine& line) {
        try {
            for (std::size_t i = 0; i < line.moves.size() && !fault_; ++i)
                replay_.play(line.moves[i], line.number);
        } catch (const InputError& error) {
            fail(error);
        }
        if (line.fault)
            fail(*line.fault);
    }

    void sendTo(const RecordSink& sink) {
        fault_ ? sink.skip(*fault_) : sink.take(std::move(replay_.record()));
    }

private:
    Replay replay_;
    std::optional<InputError> fault_;
};

class LineGames {
public:
    LineGames(core::LineReader& lines, const RecordSink& sink) : lines_(lines), sink_(sink) {}

    void readAll() {
        for (; peek(); ++games_) {
            const std::string first(core::split(line_->text, " \t").front());
            if (startsPosition())
                position();
            // "1 f5 d6" is a numbered pair; "3 d3 e3 f5" is the judge's input on one line.
            else if (core::isInteger(first) &&
                     (core::parseNumber<int>(first) != 1 || first == line_->text))
                judgeGame(first);
            else
                transcript();
        }
    }

private:
    bool peek() {
        while (!line_ || line_->text.starts_with('#') || line_->text.starts_with('%')) {
            line_ = lines_.next();
            if (!line_)
                return false;
        }
        return true;
    }
    Line take() { return *std::exchange(line_, std::nullopt); }

    bool startsPosition() const {
        const std::string& text = line_->text;
        return looksLikePosition(text) ||
               (isSquaresText(text) && (text.size() == 8 || text.size() == 15));
    }
    bool hasMoveLine() { return peek() && !core::isInteger(line_->text) && !startsPosition(); }

    // On one line, or a rank to a line and perhaps the side on a ninth.
    void position() {
        Line whole = take();
        if (whole.text.size() < 16) {
            for (int more = 1; more < 8 && peek() && isSquaresText(line_->text.substr(0, 8));
                 ++more)
                whole.text += ' ' + take().text;
            if (peek() && line_->text.size() <= 2 && isSquaresText(line_->text.substr(0, 1)))
                whole.text += ' ' + take().text;
        }
        sink_.attempt(0, [&] { return Record{readPosition(whole.text, whole.number)}; });
    }

    void judgeGame(const std::string& countText) {
        const std::int64_t countLine = line_->number;
        const auto count = core::parseNumber<std::size_t>(countText);
        GameLines game;
        if (!count || *count > 60) {
            game.fail(
                {countLine, core::tr("a game has at most 60 moves, so {0} is not their number")
                                .with(core::quoted(countText))});
        }
        game.add(parseMoves(take()));
        while (hasMoveLine()) {
            const MoveLine line = parseMoves(*line_);
            if (game.moveCount() == count && line.numbered && line.canFollow({}))
                break; // another game on one line
            game.add(line);
            take();
        }
        if (game.moveCount() != count) {
            game.fail({countLine, core::tr("the number of moves is given as {0}, but is {1}")
                                      .with(countText, game.moveCount())});
        }
        game.sendTo(sink_);
    }

    // A line is a game, unless the game is wrapped, or has a move or a numbered pair to a line.
    void transcript() {
        GameLines game;
        const Line opening = take();
        const MoveLine first = parseMoves(opening);
        game.add(first);
        if (first.moves.empty())
            game.fail({first.number, core::tr("there is no move on this line")});
        const bool inColumn =
            first.moves.size() == 1 || (first.numbered && first.moves.size() == 2);
        const bool inList =
            games_ > 0 || opening.text.find_first_of(separators) == std::string::npos;
        while (hasMoveLine()) {
            const MoveLine line = parseMoves(*line_);
            bool isNew = line.opensGame();
            if (inColumn && line.moves.size() <= 2)
                isNew = isNew &&
                        (game.moveCount() == 1 || (line.numbered && line_->text.starts_with("1.")));
            else if (line.canFollow(game.game()))
                isNew = isNew && line.canFollow({});
            else
                isNew = isNew || (inList && !line.numbered);
            if (isNew)
                break;
            game.add(line);
            take();
        }
        game.sendTo(sink_);
    }

    core::LineReader& lines_;
    const RecordSink& sink_;
    std::optional<Line> line_;
    std::int64_t games_ = 0;
};

} // namespace

Moves movesIn(const Line& line) {
    MoveLine parsed = parseMoves(line);
    if (parsed.fault)
        throw InputError(*parsed.fault);
    return std::move(parsed.moves);
}

void readLineGames(core::LineReader& lines, const RecordSink& sink) {
    LineGames(lines, sink).readAll();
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
