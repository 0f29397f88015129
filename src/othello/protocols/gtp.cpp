#include "othello/protocols/gtp.h"

#include "core/progress.h"
#include "core/text.h"
#include "othello/formats/obf.h"
#include "othello/formats/record.h"

#include <map>

namespace mohreh::othello {
namespace {

struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

Side sideIn(const std::string& word) {
    if (word == "b" || word == "black")
        return Side::Dark;
    return word == "w" || word == "white" ? Side::Light : throw Refusal("syntax error");
}

Square moveIn(const std::string& word) {
    const auto move = word == "pass" ? pass : squareNamed(word);
    return move ? *move : throw Refusal("syntax error");
}

double numberIn(const std::string& word) {
    const auto number = core::parseNumber<double>(word);
    return number && std::abs(*number) < 1e12 ? *number : throw Refusal("syntax error");
}

// With the number of their arguments.
const std::map<std::string, std::size_t>& commands() {
    static const std::map<std::string, std::size_t> all{
        {"protocol_version", 0}, {"name", 0},          {"version", 0},    {"known_command", 1},
        {"list_commands", 0},    {"quit", 0},          {"list_games", 0}, {"set_game", 1},
        {"boardsize", 1},        {"clear_board", 0},   {"komi", 1},       {"play", 2},
        {"genmove", 1},          {"reg_genmove", 1},   {"undo", 0},       {"showboard", 0},
        {"final_score", 0},      {"time_settings", 3}, {"time_left", 3}};
    return all;
}

void require(bool holds, const char* otherwise) {
    if (!holds)
        throw Refusal(otherwise);
}

} // namespace

std::string Gtp::run(const std::string& command, const Words& words) {
    const std::map<std::string, std::string> facts{{"protocol_version", "2"},
                                                   {"name", "Mohreh"},
                                                   {"version", player_.version},
                                                   {"list_games", "Othello"}};
    if (facts.contains(command))
        return facts.at(command);
    if (command == "known_command")
        return commands().contains(words[0]) ? "true" : "false";
    if (command == "list_commands") {
        std::string names;
        for (const auto& known : commands())
            names += known.first + '\n';
        return std::string(core::trimmed(names));
    }
    if (command == "showboard")
        return board();
    if (command == "final_score") {
        require(game().isOver(), "cannot score");
        return resultFor(game().darksFinalLead());
    }
    if (command.ends_with("genmove")) {
        const Square move = choose(sideIn(words[0]));
        if (command == "genmove")
            play(sideIn(words[0]), move);
        return nameOf(move);
    }
    obey(command, words);
    return "";
}

void Gtp::obey(const std::string& command, const Words& words) {
    if (command == "quit") {
        quit_ = true;
    } else if (command == "komi") {
        numberIn(words[0]); // the best play is the same with any
    } else if (command == "play") {
        play(sideIn(words[0]), moveIn(words[1]));
    } else if (command == "undo") {
        require(games_.size() > 1, "cannot undo");
        games_.pop_back();
    } else if (command == "time_settings") {
        const std::array given{numberIn(words[0]), numberIn(words[1]), numberIn(words[2])};
        const auto [main, period, moves] = given;
        const bool timed = period > 0 ? moves > 0 : main > 0;
        mainTime_ = timed ? std::optional(main) : std::nullopt;
        overtime_ = timed && period > 0 ? period / moves : 0;
        clocks_.fill(mainTime_);
    } else if (command == "time_left") {
        const double seconds = numberIn(words[1]);
        const double moves = numberIn(words[2]);
        clocks_[static_cast<int>(sideIn(words[0]))] = moves > 0 ? 0 : seconds;
        overtime_ = moves > 0 ? seconds / moves : overtime_;
    } else { // the three that start a game
        require(command != "set_game" || words[0] == "othello" || words[0] == "reversi",
                "unsupported game");
        require(command != "boardsize" || numberIn(words[0]) == 8, "unacceptable size");
        games_.assign(1, {});
        clocks_.fill(mainTime_);
    }
}

std::string Gtp::answer(std::string_view line) {
    const std::string text = core::lowered(core::cleaned(line.substr(0, line.find('#'))));
    const auto pieces = core::split(text, " \t");
    Words words(pieces.begin(), pieces.end());
    if (words.empty())
        return "";
    const auto shift = [&] {
        std::string first = words.empty() ? "" : words.front();
        words.erase(words.begin(), words.begin() + (words.empty() ? 0 : 1));
        return first;
    };
    const std::string id = core::parseNumber<std::uint64_t>(words.front()) ? shift() : "";
    try {
        const auto command = commands().find(shift());
        require(command != commands().end(), "unknown command");
        require(words.size() == command->second, "syntax error");
        return '=' + id + ' ' + run(command->first, words) + "\n\n";
    } catch (const Refusal& refusal) {
        return '?' + id + ' ' + refusal.what() + "\n\n";
    }
}

// A pass that is due may be said, though it need not be.
void Gtp::play(Side side, Square move) {
    Game next = game();
    const bool onTurn = side == next.sideToMove() && !next.isOver();
    const bool legal =
        move == pass ? next.isOver() || (!onTurn && next.followsPass()) : onTurn && next.play(move);
    if (!legal)
        throw Refusal("illegal move");
    games_.push_back(next);
}

Square Gtp::choose(Side side) {
    if (game().isOver() || (side != game().sideToMove() && game().followsPass()))
        return pass;
    if (side != game().sideToMove())
        throw Refusal("it is the other side's turn");
    const Position& position = game().position();
    if (const auto known = player_.bookMove(position))
        return *known;
    auto& clock = clocks_[static_cast<int>(side)];
    Limits limits = player_.limitsFor(position, clock);
    if (clock && !player_.seconds)
        *limits.seconds += 0.8 * overtime_;
    const core::Stopwatch stopwatch;
    Square move = noMove;
    if (player_.level || std::popcount(position.moves()) == 1)
        move = chooseMove(player_.searcher, position, player_.level.value_or(1),
                          limits.seconds.value_or(1), player_.random);
    else if (player_.depth)
        move = player_.searcher.analyse(position, limits).moves.front().move;
    else
        move = player_.searcher.choose(position, limits.seconds.value());
    if (clock)
        clock = std::max(0.0, *clock - stopwatch.seconds());
    return move;
}

std::string Gtp::board() const {
    const std::string squares = squaresText(game().setup(), "XO.");
    std::string text = "\n  A B C D E F G H";
    for (Square square = 0; square < 64; ++square)
        text +=
            (square % 8 == 0 ? '\n' + std::to_string(square / 8 + 1) : "") + ' ' + squares[square];
    return text;
}

} // namespace mohreh::othello
