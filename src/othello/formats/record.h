#pragma once

#include "core/input_error.h"
#include "othello/game.h"

#include <functional>
#include <memory>

namespace mohreh::othello {

struct Tags {
    std::string dark; // the players
    std::string light;
    std::string event;
    std::string place;
    std::string date;
    std::string result;    // as SGF has it: "B+8", "W+R", "W+" or "0"
    std::string name = {}; // of the game or the line

    bool operator==(const Tags&) const = default;
};

// A game from a file, small enough to hold by the hundred thousand. Its moves are legal.
struct Record {
    Setup start = {};
    Moves moves = {}; // of the main line, without passes
    Tags tags = {};
    std::string sgf = {}; // the whole game, if it came as SGF or has more than moves and tags
    bool cameAsSgf = false;

    Game end() const { return Game(start, moves); }
    // A position that was given by itself keeps its side to move, even one that must pass.
    Setup lastPosition() const { return moves.empty() ? start : end().setup(); }
    bool isPosition() const { return moves.empty() && start != Setup(); }
    // The tag, or else how the game ended; empty if neither tells.
    std::string result() const;
    int year() const; // 0 if the date has none

    bool operator==(const Record&) const = default;
};

std::string resultFor(double darksLead);
// Dark's lead in a result: ±0.5 if it only names the winner.
std::optional<double> darksLeadIn(std::string_view result);
// From "47-17" or "47:17" in discs, or "0-1" in points, with dark's first. Empty for other text.
std::string resultOfScore(std::string_view score);

// Throws core::InputError if the name of a game's rules, such as "Anti-Othello", says so.
void refuseFewestDiscsWin(std::string_view rules, std::int64_t line);
// The cause that it gives.
std::string fewestDiscsWin(std::string_view rules);

// A fault in a game's moves, with the good ones before it.
struct StoppedGame : core::InputError {
    StoppedGame(const core::InputError& fault, Record before)
        : core::InputError(fault), start(std::make_shared<const Record>(std::move(before))) {}

    std::shared_ptr<const Record> start;
};

// Where a reader sends each game, and the reason for each that it has to leave out.
struct RecordSink {
    std::function<void(Record&&)> take;
    std::function<void(const core::InputError&)> skip;
    // For text that is left out though no game is, such as a greeting. It may be empty.
    std::function<void(const core::InputError&)> note = {};
    // For the good moves of a game that is about to be skipped. It may be empty too.
    std::function<void(const Record&)> salvage = {};

    void tell(const core::InputError& remark) const;

    // Takes what `read` gives, or skips what it throws. A game's `number`, if not 0, goes in the
    // message.
    void attempt(int number, const std::function<Record()>& read) const;
};

// Plays moves through the rules. Throws StoppedGame for one that is not legal.
class Replay {
public:
    explicit Replay(const Setup& start = {}) : game_(start) { record_.start = start; }

    // `side` is the player that the file names, if it does. A pass is checked, and not recorded.
    void play(Square square, std::int64_t line, std::optional<Side> side = {});

    const Game& game() const { return game_; }
    Record& record() { return record_; }

private:
    Game game_;
    Record record_;
};

// Throws core::InputError for a move that is not legal. `number` counts the moves from 1.
void playOrRefuse(Game& game, Square square, std::optional<Side> side, std::size_t number,
                  std::int64_t line);

} // namespace mohreh::othello
