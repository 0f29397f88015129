#include "othello/protocols/nboard.h"

#include "core/text.h"
#include "othello/formats/ggf.h"

#include <fmt/format.h>

#include <algorithm>

namespace mohreh::othello {
namespace {

std::string nameIn(Square move) {
    return move == pass ? "PA" : nameOf(move);
}

std::string depthOf(Draft draft) {
    if (draft.depth != Draft::toTheEnd)
        return std::to_string(draft.depth);
    return fmt::format("{}%", draft.percent());
}

// "15:00//02:00" starts with the main time, as [[hours:]minutes:]seconds.
std::optional<double> secondsIn(std::string_view text) {
    std::optional<double> seconds;
    for (const std::string_view part : core::split(text.substr(0, text.find_first_of("/,")), ":"))
        seconds = seconds.value_or(0) * 60 + core::parseNumber<double>(part).value_or(0);
    return seconds > 0 && seconds < 1e9 ? seconds : std::nullopt;
}

int numberIn(std::string_view word, int most) {
    const auto number = core::parseNumber<int>(word);
    if (!number || *number < 1)
        throw core::InputError(0, core::quoted(word) + " is not a number from 1 up");
    return std::min(*number, most);
}

} // namespace

NBoard::NBoard(ProtocolPlayer& player, std::function<void(const std::string&)> say)
    : player_(player), say_(std::move(say)),
      thread_([this](const std::stop_token& dismissed) { serve(dismissed); }) {}

NBoard::~NBoard() {
    std::unique_lock lock(mutex_);
    const auto done = [this] { return orders_.empty(); };
    if (quit_ && !changed_.wait_for(lock, std::chrono::seconds(1), done))
        searches_.request_stop();
    changed_.wait(lock, done);
}

bool NBoard::take(const std::string& line) {
    if (line == "ping" || line.starts_with("ping ")) {
        searches_.request_stop();
        searches_ = {};
    }
    quit_ = line == "quit";
    const std::scoped_lock lock(mutex_);
    orders_.push_back({line, searches_.get_token()});
    changed_.notify_all();
    return !quit_;
}

void NBoard::serve(const std::stop_token& dismissed) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, dismissed, [this] { return !orders_.empty(); })) {
        const Order order = orders_.front();
        lock.unlock();
        try {
            obey(order);
        } catch (const core::InputError& error) { // the protocol has no other way to complain
            say_(std::string("status Error: ") + error.what());
        }
        lock.lock();
        orders_.pop_front();
        changed_.notify_all();
    }
}

void NBoard::obey(const Order& order) {
    auto words = core::split(order.line, " \t");
    words.resize(std::max<std::size_t>(3, words.size()));
    if (words[0] == "nboard") {
        say_("set myname Mohreh");
    } else if (words[0] == "set" && words[1] == "depth") {
        player_.depth = numberIn(words[2], Limits().depth);
        say_(fmt::format("set myname Mohreh{}", *player_.depth));
    } else if (words[0] == "set" && words[1] == "game") {
        setGame(order.line);
    } else if (words[0] == "move") {
        play(words[1]);
    } else if (words[0] == "hint") {
        Limits limits = player_.limitsFor(positions_.back(), {});
        limits.lines = words[1].empty() ? 1 : numberIn(words[1], Limits::everyMove);
        sayBookMoves(limits.lines);
        think(limits, order.stop);
        say_("status");
    } else if (words[0] == "go") {
        go(order.stop);
    } else if (words[0] == "analyze") {
        analyseGame(order.stop);
    } else if (words[0] == "ping") {
        say_(fmt::format("pong {}", words[1].empty() ? "0" : words[1]));
    } else if (words[0] == "learn") {
        say_("learned");
    }
}

void NBoard::setGame(const std::string& ggf) {
    core::LineReader lines(ggf);
    const auto game = SgfParser(lines).next();
    if (!game)
        throw core::InputError(0, "set game needs a game in GGF");
    const RawNode& node = game->front();
    const Setup start = readGgf(*game).start;
    const bool darkFirst = start.toMove == Side::Dark;
    const auto clockOf = [&](bool dark) {
        const std::string_view own = node[dark ? "TB" : "TW"];
        return secondsIn(own.empty() ? node["TI"] : own);
    };
    positions_.assign(1, start.position());
    darkFirst_ = darkFirst;
    clocks_ = {clockOf(darkFirst), clockOf(!darkFirst)};
    for (const RawNode& each : *game) {
        for (const auto& [name, values] : each.properties) {
            if (name == "B" || name == "W")
                play(values.front());
        }
    }
}

// "F5/eval/time". A pass that is due need not be said.
void NBoard::play(std::string_view move) {
    const auto square = ggfMoveIn(move);
    const bool stuck = positions_.back().moves() == 0;
    const Position from = stuck ? positions_.back().passed() : positions_.back();
    if (!square || (*square == pass ? !stuck : (from.moves() & only(*square)) == 0))
        throw core::InputError(0, core::quoted(move) + " is not a legal move");
    if (stuck) {
        positions_.push_back(from);
        std::swap(clocks_[0], clocks_[1]);
    }
    if (*square == pass)
        return;
    positions_.push_back(from.after(*square));
    if (clocks_[0] && std::ranges::count(move, '/') == 2)
        clocks_[0] =
            std::max(0.0, *clocks_[0] - secondsIn(move.substr(move.rfind('/') + 1)).value_or(0));
    std::swap(clocks_[0], clocks_[1]);
}

Analysis NBoard::think(Limits limits, const std::stop_token& stop) {
    const auto report = [this](const Analysis& analysis) {
        for (const MoveValue& move : analysis.moves) {
            std::string line;
            for (const Square step :
                 &move == analysis.moves.data() ? analysis.line : Moves{move.move})
                line += (line.empty() ? "" : "-") + nameIn(step);
            say_(fmt::format("search {} {:.2f} 0 {}", line, discsOf(move.value),
                             depthOf(move.draft)));
        }
        say_(fmt::format("nodestats {} {:.3f}", analysis.nodes, analysis.seconds));
    };
    say_("status Thinking");
    Analysis result =
        player_.searcher.analyse(positions_.back(), limits, stop, [&](const Analysis& now) {
            if (now.done == 1 && now.seconds > 0.05)
                report(now);
        });
    report(result);
    return result;
}

void NBoard::sayBookMoves(int most) {
    if (!player_.book)
        return;
    auto moves = player_.book->movesOf(positions_.back());
    moves.resize(std::min<std::size_t>(most, moves.size()));
    for (const MoveValue& move : moves)
        say_(fmt::format("book {} {:.2f} 0 {}", nameIn(move.move), discsOf(move.value),
                         depthOf(move.draft)));
}

void NBoard::go(const std::stop_token& stop) {
    const Position& position = positions_.back();
    if (const auto known = player_.bookMove(position)) {
        if (player_.level)
            return say_("=== " + nameIn(*known));
        return say_(fmt::format("=== {}/{:.2f}/0.000", nameIn(*known),
                                discsOf(player_.book->movesOf(position).front().value)));
    }
    const Limits limits = player_.limitsFor(position, clocks_[0]);
    if (player_.level) {
        return say_("=== " + nameIn(chooseMove(player_.searcher, position, *player_.level,
                                               limits.seconds.value_or(1), player_.random, stop)));
    }
    const Analysis result = think(limits, stop);
    say_(fmt::format("=== {}/{:.2f}/{:.3f}",
                     nameIn(result.moves.empty() ? pass : result.moves.front().move),
                     discsOf(result.value), result.seconds));
}

void NBoard::analyseGame(const std::stop_token& stop) {
    for (std::size_t made = positions_.size(); made-- > 0;) {
        const Position& position = positions_[made];
        const Value value =
            player_.searcher.analyse(position, player_.limitsFor(position, {}), stop).value;
        if (stop.stop_requested())
            return;
        // NBoard plots these from dark's side, unlike the values of a hint.
        const bool darkToMove = (made % 2 == 0) == darkFirst_;
        say_(fmt::format("analysis {} {:.2f}", made, discsOf(darkToMove ? value : -value)));
    }
}

} // namespace mohreh::othello
