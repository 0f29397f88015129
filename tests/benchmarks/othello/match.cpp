// A match is played without the book, from the XOT openings, each twice with the colours swapped.
// The levels play as in the window: from the usual start, with the book. A player has one thread.
#include "benchmarks/othello/benchmarks.h"
#include "benchmarks/othello/peer.h"
#include "core/progress.h"
#include "othello/formats/ggf.h"
#include "othello/play/book_moves.h"
#include "othello/play/levels.h"

#include <mutex>

namespace mohreh::bench {

using namespace othello;

namespace {

// Gives its move after these moves from the start, in the game of this number.
using Player = std::function<Square(const Moves&, int)>;

Player mohreh(int level, double seconds, const Book* book = nullptr) {
    return [=, searcher = std::make_shared<Searcher>(Resources{1, 16 << 20})](const Moves& moves,
                                                                              int number) {
        const Position position = Game(moves).position();
        std::mt19937_64 random(hashOf(position) + number);
        if (const auto known = book ? drawBookMove(*book, position, level, random) : std::nullopt)
            return *known;
        return chooseMove(*searcher, position, level, seconds, random);
    };
}

Player depthFirst(double seconds, std::size_t memoryBytes) {
    return [=, searcher = std::make_shared<Searcher>(Resources{1, memoryBytes})](const Moves& moves,
                                                                                 int /*number*/) {
        return searcher->analyse(Game(moves).position(), {.seconds = seconds}).moves.front().move;
    };
}

Player bestFirst(double seconds, std::size_t memoryBytes) {
    return [=, searcher = std::make_shared<Searcher>(Resources{1, memoryBytes})](const Moves& moves,
                                                                                 int /*number*/) {
        return searcher->chooseBestFirst(Game(moves).position(), seconds);
    };
}

Player gtpPlayer(std::span<const std::string> command) {
    return [peer = std::make_shared<Peer>(command)](const Moves& moves, int /*number*/) {
        const auto ask = [&](const std::string& line) {
            peer->send(line);
            const std::string answer = peer->await("=?");
            return answer[0] == '=' ? answer : throw std::runtime_error(line + ": " + answer);
        };
        Game game;
        const auto colour = [&] {
            return std::string(game.sideToMove() == Side::Dark ? " black " : " white ");
        };
        ask("boardsize 8");
        ask("clear_board");
        for (const Square move : moves) {
            ask("play" + colour() + nameOf(move));
            game.play(move);
        }
        return squareNamed(ask("genmove" + colour()).substr(2)).value();
    };
}

Player nboardPlayer(std::span<const std::string> command, const std::string& depth) {
    const auto peer = std::make_shared<Peer>(command);
    peer->send("nboard 2\nset depth " + depth + "\nping 1");
    peer->await("p");
    return [peer](const Moves& moves, int /*number*/) {
        peer->send("set game " + writeGgf({{}, moves}) +
                   (Game(moves).followsPass() ? "move PA\ngo" : "go"));
        return ggfMoveIn(peer->await("=").substr(4, 2)).value();
    };
}

void play(const std::string& title, int games, const std::vector<Record>& openings,
          const std::function<std::array<Player, 2>()>& makePlayers) {
    std::array<int, 3> outcomes{};
    std::array<double, 2> seconds{};
    std::array<int, 2> moveCounts{};
    int leads = 0;
    std::mutex mutex;
    const auto playOne = [&](const std::array<Player, 2>& players, int index) {
        Moves moves = openings[index / 2 * 53 % openings.size()].moves;
        const Side first = index % 2 == 0 ? Side::Dark : Side::Light;
        Game game(moves);
        while (!game.isOver()) {
            const int turn = game.sideToMove() == first ? 0 : 1;
            const bool timed = game.position().emptyCount() > 20; // later moves are instant
            const core::Stopwatch clock;
            moves.push_back(players[turn](moves, index));
            if (!game.play(moves.back()))
                throw std::runtime_error("a player made an illegal move");
            const std::scoped_lock lock(mutex);
            seconds[turn] += timed ? clock.seconds() : 0;
            moveCounts[turn] += timed ? 1 : 0;
        }
        const int lead = first == Side::Dark ? game.darksFinalLead() : -game.darksFinalLead();
        const std::scoped_lock lock(mutex);
        ++outcomes[lead > 0 ? 0 : lead == 0 ? 1 : 2];
        leads += lead;
    };
    inParallel([&] { return [&, players = makePlayers()](int index) { playOne(players, index); }; },
               games);
    fmt::print("{}: {} won, {} drawn, {} lost: {:.1f}%, {:+.1f} discs. Before the last 20 squares, "
               "{:.3f} s a move against {:.3f} s.\n",
               title, outcomes[0], outcomes[1], outcomes[2],
               (100.0 * outcomes[0] + 50.0 * outcomes[1]) / games,
               static_cast<double>(leads) / games, seconds[0] / moveCounts[0],
               seconds[1] / moveCounts[1]);
}

} // namespace

void match(const Words& words) {
    const auto command = std::span(words).subspan(3);
    play("Mohreh against the peer", std::stoi(words[0]), gamesIn("xot-openings.txt"), [&] {
        return std::array{mohreh(topLevel, std::stod(words[1])),
                          words[2] == "gtp" ? gtpPlayer(command)
                                            : nboardPlayer(command, words[2].substr(7))};
    });
}

void searches(const Words& words) {
    constexpr std::size_t memoryBytes = 64 << 20; // as in the window
    const double seconds = std::stod(words[1]);
    play("Best first against depth first", std::stoi(words[0]), gamesIn("xot-openings.txt"), [&] {
        return std::array{bestFirst(seconds, memoryBytes), depthFirst(seconds, memoryBytes)};
    });
}

void levels(const Words& words) {
    for (int level = 2; level <= topLevel; ++level) {
        play(fmt::format("Level {} against {}", level, level - 1), std::stoi(words[0]), {Record()},
             [&] {
                 return std::array{mohreh(level, std::stod(words[1]), &shippedBook()),
                                   mohreh(level - 1, 0, &shippedBook())};
             });
    }
}

} // namespace mohreh::bench
