// Solving and counting.
#include "benchmarks/othello/benchmarks.h"
#include "benchmarks/othello/peer.h"
#include "core/text.h"
#include "othello/formats/obf.h"
#include "othello/perft.h"
#include "othello/play/levels.h"

#include <filesystem>
#include <fstream>
#include <random>
#include <thread>

namespace mohreh::bench {

using namespace othello;

namespace {

struct Ending {
    int number;
    Setup setup;
    int score;
};

// The FFO's positions, each with its best move and score first.
std::vector<Ending> ffo(int first, int last) {
    std::vector<Ending> chosen;
    int number = 0;
    for (const std::string range : {"1-19", "20-39", "40-59", "60-79"}) {
        const std::string text = contentsOf(dataPath("obf/fforum-" + range + ".obf"));
        for (const std::string_view line : core::split(text, "\r\n")) {
            number += looksLikePosition(line) ? 1 : 0;
            if (looksLikePosition(line) && number >= first && number <= last)
                chosen.push_back({number, readPosition(line, 0), scoreIn(line)});
        }
    }
    return chosen;
}

double solveAll(const std::vector<Ending>& all, int threads, bool showsEach) {
    const core::Stopwatch clock;
    Searcher searcher({.threads = threads});
    std::uint64_t nodes = 0;
    std::vector<double> misses;
    for (const auto& [number, setup, score] : all) {
        std::optional<double> foreseen; // when the exact round begins
        const Analysis found = searcher.analyse(setup.position(), {}, {}, [&](const Analysis& now) {
            if (now.secondsToSolve && !now.current.exact())
                foreseen = now.seconds + *now.secondsToSolve;
        });
        if (foreseen && found.seconds > 0.2)
            misses.push_back(std::max(*foreseen / found.seconds, found.seconds / *foreseen));
        if (found.value != score * perDisc)
            throw std::runtime_error(
                fmt::format("FFO {} is {}, not {}", number, score, discsOf(found.value)));
        if (showsEach)
            fmt::print("{:2} {} {:+3} {:12} nodes {:8.3f} s\n", number, nameOf(found.moves[0].move),
                       score, found.nodes, found.seconds);
        nodes += found.nodes;
    }
    const double seconds = clock.seconds();
    fmt::print("FFO {} to {}, {} threads: all right, {} nodes, {:.2f} s\n", all.front().number,
               all.back().number, threads, nodes, seconds);
    std::ranges::sort(misses);
    if (showsEach && !misses.empty())
        fmt::print("Over the {} that took more than 0.2 s, the time to solve was off by a factor "
                   "of {:.2f} in the median, and {:.2f} at most.\n",
                   misses.size(), misses[misses.size() / 2], misses.back());
    return seconds;
}

} // namespace

void endings(const Words& words) {
    solveAll(ffo(std::stoi(words[0]), std::stoi(words[1])),
             words.size() > 2 ? std::stoi(words[2]) : core::coreCount(), true);
}

void tournamentEndings(const Words& words) {
    const auto games = wholeGames(std::stoul(words[0]));
    const core::Stopwatch clock;
    Searcher searcher;
    std::uint64_t nodes = 0;
    for (int count = 0; const Record& game : games) {
        const Game ending(std::span(game.moves).first(34 - count++ % 3));
        nodes += searcher.analyse(ending.position(), {}).nodes;
    }
    fmt::print("{} endings of 26 to 28 squares: {} nodes, {:.1f} s\n", games.size(), nodes,
               clock.seconds());
}

void endingsBesideZebra(const Words& words) {
    const auto all = ffo(20, 44);
    const std::string script =
        (std::filesystem::temp_directory_path() / fmt::format("ffo-{}.scr", std::random_device()()))
            .string();
    std::ofstream file(script);
    for (const Ending& ending : all)
        file << writeObf(ending.setup).substr(0, 66) << '\n';
    file.close();
    for (int run = 0; run < 3; ++run) {
        const double ours = solveAll(all, 1, false);
        const core::Stopwatch clock;
        Peer(Words{words[0], "-n", "1", "-e", "0", "-script", script, script + ".out"}).finish();
        const double theirs = clock.seconds();
        if (core::split(contentsOf(script + ".out"), "\n").size() < all.size())
            throw std::runtime_error("Zebra did not solve them all");
        fmt::print("Zebra, 1 thread: {:.2f} s. Mohreh takes {:.2f} of that.\n", theirs,
                   ours / theirs);
    }
    std::filesystem::remove(script);
    std::filesystem::remove(script + ".out");
}

void threads(const Words& /*words*/) {
    const auto all = ffo(40, 49);
    const double alone = solveAll(all, 1, false);
    fmt::print("Two threads are {:.2f} times as fast.\n", alone / solveAll(all, 2, false));
    Searcher searcher;
    const Position hard = ffo(79, 79).front().setup.position();
    std::jthread search([&](const std::stop_token& stop) {
        searcher.analyse(hard, {.lines = Limits::everyMove}, stop);
    });
    std::this_thread::sleep_for(std::chrono::seconds(2));
    const core::Stopwatch clock;
    search.request_stop();
    search.join();
    fmt::print("A stop takes {:.1f} ms.\n", 1000 * clock.seconds());
}

void perft(const Words& words) {
    const core::Stopwatch clock;
    const std::string published = contentsOf(dataPath("perft.txt"));
    for (int depth = 1; depth <= 12; ++depth) { // as Edax does
        const std::string row = fmt::format("\n{} {} ", depth, othello::perft({}, depth));
        if (published.find(row) == std::string::npos)
            throw std::runtime_error("this count is wrong:" + row);
    }
    fmt::print("Depths 1 to 12 agree with the published counts. Mohreh: {:.2f} s\n",
               clock.seconds());
    if (words.empty())
        return;
    Peer edax(words);
    edax.send("perft 1");
    edax.await("T"); // it has started up
    const core::Stopwatch theirs;
    edax.send("perft 12");
    edax.await("T");
    fmt::print("Edax: {:.2f} s\n", theirs.seconds());
}

} // namespace mohreh::bench
