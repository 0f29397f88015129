// The Othello engine, beside other programs where their paths are given.
#include "benchmarks/othello/benchmarks.h"
#include "io/files.h"
#include "othello/formats/formats.h"

#include <QCoreApplication>

#include <future>

namespace mohreh::bench {

std::string dataPath(const std::string& name) {
    if (qEnvironmentVariableIsEmpty("MOHREH_DATA"))
        throw std::runtime_error("MOHREH_DATA is not set");
    return qEnvironmentVariable("MOHREH_DATA").toStdString() + "/othello/" + name;
}

std::string contentsOf(const std::string& path) {
    return io::readFile(QString::fromStdString(path));
}

std::vector<othello::Record> gamesIn(const std::string& name) {
    return othello::readRecords(contentsOf(dataPath(name)));
}

int scoreIn(std::string_view line) {
    return std::stoi(std::string(line.substr(line.find(':') + 1)));
}

std::vector<othello::Record> wholeGames(std::size_t count) {
    auto games = gamesIn("wthor/WTH_2025.wtb");
    std::erase_if(games, [](const othello::Record& game) { return game.moves.size() < 58; });
    std::vector<othello::Record> chosen;
    chosen.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        chosen.push_back(games.at(index * games.size() / count));
    return chosen;
}

void inParallel(const std::function<std::function<void(int)>()>& makeWork, int count) {
    std::atomic<int> next = 0;
    std::vector<std::future<void>> threads(std::thread::hardware_concurrency());
    for (auto& thread : threads) {
        thread = std::async(std::launch::async, [&] {
            const auto work = makeWork();
            for (int index = next++; index < count; index = next++)
                work(index);
        });
    }
    for (auto& thread : threads)
        thread.get();
}

} // namespace mohreh::bench

int main(int argc, char** argv) {
    using namespace mohreh::bench;
    const QCoreApplication application(argc, argv);
    struct Benchmark {
        std::string_view name;
        std::string_view operands;
        std::size_t leastWords;
        void (*run)(const Words&);
    };
    const std::array<Benchmark, 13> all{
        {{"endings", "FIRST LAST [THREADS]", 2, endings},
         {"tournament", "ENDINGS", 1, tournamentEndings},
         {"zebra", "SCRZEBRA", 1, endingsBesideZebra},
         {"threads", "", 0, threads},
         {"perft", "[EDAX ARG...]", 0, perft},
         {"error", "[EVALUATOR ARG...]", 0, error},
         {"match", "GAMES SECONDS gtp|nboard:DEPTH PEER [ARG...]", 4, match},
         {"searches", "GAMES SECONDS", 2, searches},
         {"levels", "GAMES SECONDS", 2, levels},
         {"book", "", 0, book},
         {"reviews", "GAMES", 1, reviews},
         {"certainty", "ENDINGS|NAME.obf", 1, certainty},
         {"study", "", 0, study}}};
    const Words words(argv + std::min(argc, 2), argv + argc);
    try {
        for (const Benchmark& benchmark : all) {
            if (argc > 1 && benchmark.name == argv[1] && words.size() >= benchmark.leastWords) {
                std::setvbuf(stdout, nullptr, _IOLBF, 1024);
                benchmark.run(words);
                return 0;
            }
        }
    } catch (const std::exception& fault) {
        fmt::print(stderr, "{}\n", fault.what());
        return 1;
    }
    for (const Benchmark& benchmark : all)
        fmt::print(stderr, "usage: bench_othello {} {}\n", benchmark.name, benchmark.operands);
    return 2;
}
