#include "othello/protocols/gtp.h"

#include "core/progress.h"
#include "core/text.h"
#include "othello/formats/obf.h"
#include "othello/formats/record.h"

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

} // namespace

const std::map<std::string, Gtp::Command>& Gtp::commands() {
    using Text = std::string;
    static const std::map<Text, Command> all{
        {"protocol_version", {0, [](Gtp&, const Words&) -> Text { return "2"; }}},
        {"name", {0, [](Gtp&, const Words&) -> Text { return "Mohreh"; }}},
        {"version", {0, [](Gtp& gtp, const Words&) { return gtp.contender_.version; }}},
        {"known_command",
         {1,
          [](Gtp&, const Words& words) -> Text {
              return commands().contains(words[0]) ? "true" : "false";
          }}},
        {"list_commands",
         {0,
          [](Gtp&, const Words&) {
              Text names;
              for (const auto& command : commands())
                  names += (names.empty() ? "" : "\n") + command.first;
              return names;
          }}},
        {"quit",
         {0,
          [](Gtp& gtp, const Words&) {
              gtp.quit_ = true;
              return Text();
          }}},
        {"list_games", {0, [](Gtp&, const Words&) -> Text { return "Othello"; }}},
        {"set_game",
         {1,
          [](Gtp& gtp, const Words& words) {
              return words[0] == "othello" || words[0] == "reversi"
                         ? gtp.restart()
                         : throw Refusal("unsupported game");
          }}},
        {"boardsize",
         {1,
          [](Gtp& gtp, const Words& words) {
              return numberIn(words[0]) == 8 ? gtp.restart() : throw Refusal("unacceptable size");
          }}},
        {"clear_board", {0, [](Gtp& gtp, const Words&) { return gtp.restart(); }}},
        {"komi",
         {1,
          [](Gtp&, const Words& words) {
              numberIn(words[0]); // the best play is the same with any
              return Text();
          }}},
        {"play",
         {2,
          [](Gtp& gtp, const Words& words) {
              gtp.play(sideIn(words[0]), moveIn(words[1]));
              return Text();
          }}},
        {"genmove",
         {1,
          [](Gtp& gtp, const Words& words) {
              const Square move = gtp.choose(sideIn(words[0]));
              gtp.play(sideIn(words[0]), move);
              return nameOf(move);
          }}},
        {"reg_genmove",
         {1, [](Gtp& gtp, const Words& words) { return nameOf(gtp.choose(sideIn(words[0]))); }}},
        {"undo",
         {0,
          [](Gtp& gtp, const Words&) {
              gtp.games_.size() > 1 ? gtp.games_.pop_back() : throw Refusal("cannot undo");
              return Text();
          }}},
        {"showboard", {0, [](Gtp& gtp, const Words&) { return gtp.board(); }}},
        {"final_score",
         {0,
          [](Gtp& gtp, const Words&) {
              return gtp.game().isOver() ? resultFor(gtp.game().darksFinalLead())
                                         : throw Refusal("cannot score");
          }}},
        {"time_settings",
         {3,
          [](Gtp& gtp, const Words& words) {
              const double main = numberIn(words[0]);
              const double period = numberIn(words[1]);
              const double moves = numberIn(words[2]);
              const bool timed = period > 0 ? moves > 0 : main > 0;
              gtp.mainTime_ = timed ? std::optional(main) : std::nullopt;
              gtp.overtime_ = timed && period > 0 ? period / moves : 0;
              gtp.clocks_.fill(gtp.mainTime_);
              return Text();
          }}},
        {"time_left", {3, [](Gtp& gtp, const Words& words) {
                           const double seconds = numberIn(words[1]);
                           const double moves = numberIn(words[2]);
                           gtp.clocks_[static_cast<int>(sideIn(words[0]))] =
                               moves > 0 ? 0 : seconds;
                           gtp.overtime_ = moves > 0 ? seconds / moves : gtp.overtime_;
                           return Text();
                       }}}};
    return all;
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
        if (command == commands().end())
            throw Refusal("unknown command");
        if (words.size() != command->second.arguments)
            throw Refusal("syntax error");
        return '=' + id + ' ' + command->second.run(*this, words) + "\n\n";
    } catch (const Refusal& refusal) {
        return '?' + id + ' ' + refusal.what() + "\n\n";
    }
}

std::string Gtp::restart() {
    games_.assign(1, {});
    clocks_.fill(mainTime_);
    return "";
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
    auto& clock = clocks_[static_cast<int>(side)];
    Limits limits = contender_.limitsFor(position, clock);
    if (clock && !contender_.seconds)
        *limits.seconds += 0.8 * overtime_;
    const core::Stopwatch stopwatch;
    const Square move =
        contender_.level || std::popcount(position.moves()) == 1
            ? chooseMove(contender_.searcher, position, contender_.level.value_or(1),
                         limits.seconds.value_or(1), contender_.random)
            : contender_.searcher.analyse(position, limits).moves.front().move;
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
