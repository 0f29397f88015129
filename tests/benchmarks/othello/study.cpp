// What a person waits for while studying, through the objects behind the window.
#include "benchmarks/othello/benchmarks.h"
#include "engines/engine_hub.h"
#include "engines/othello/othello_engine.h"
#include "io/files.h"
#include "othello/formats/sgf.h"
#include "othello/practice/endgames.h"

#include <QEventLoop>
#include <QTemporaryDir>

#include <fstream>

namespace mohreh::bench {

using namespace othello;
using namespace engines;

namespace {

// From `ask` until a view passes the test.
double secondsUntil(OthelloEngine& engine, const std::function<void()>& ask,
                    const std::function<bool(const OthelloView&)>& test) {
    QEventLoop loop;
    QObject::connect(&engine, &OthelloEngine::viewChanged, &loop, [&](const OthelloView& view) {
        if (test(view))
            loop.quit();
    });
    const core::Stopwatch clock;
    ask();
    loop.exec();
    return clock.seconds();
}

void timeValues(OthelloEngine& engine, const Moves& moves) {
    engine.newGame();
    double slowest = 0;
    for (const Square move : std::span(moves).first(59)) {
        const auto ask = [&] {
            engine.play(move);
            engine.showValues(true);
        };
        slowest = std::max(slowest, secondsUntil(engine, ask, [](const OthelloView& view) {
                               return !view.advice->analysis.moves.empty();
                           }));
    }
    engine.showValues(false);
    fmt::print("First values after a move: at most {:.1f} ms, the first of all included\n",
               1000 * slowest);
}

void timeReviews(OthelloEngine& engine, std::span<const Record> games) {
    std::vector<double> times;
    for (const Record& game : games) {
        engine.document->replace({OthelloState(treeOf(game)).shared()});
        times.push_back(secondsUntil(
            engine, [&] { engine.review(); },
            [](const OthelloView& view) { return !view.review->empty(); }));
        if (std::ranges::count(*engine.view().review, true, &MoveReview::exact) < 20)
            throw std::runtime_error("the last 20 moves are not all exact");
    }
    std::ranges::sort(times);
    fmt::print("Quick pass of 60 moves, {} games: median {:.2f} s, slowest {:.2f} s\n",
               times.size(), times[times.size() / 2], times.back());
}

void timeEndgames() {
    Searcher searcher({.memoryBytes = std::size_t{64} << 20});
    std::mt19937_64 random(1);
    for (const int empties : {14, mostEndgameEmpties}) {
        std::vector<double> times;
        for (int count = 0; count < (empties == 14 ? 100 : 10); ++count) {
            const core::Stopwatch clock;
            makeEndgame(searcher, empties, random);
            times.push_back(clock.seconds());
        }
        std::ranges::sort(times);
        fmt::print("An endgame of {} empty squares, {} times: median {:.3f} s, slowest {:.3f} s\n",
                   empties, times.size(), times[times.size() / 2], times.back());
    }
}

void timeListReview(EngineHub& hub, std::span<const Record> games) {
    OthelloEngine& engine = *hub.othello;
    std::string text;
    for (const Record& game : games)
        text += writeSgf(treeOf(game));
    secondsUntil(
        engine, [&] { hub.opener->paste(QString::fromStdString(text), "othello"); },
        [&](const OthelloView& view) { return view.list.games.shown->size() == games.size(); });
    bool isSettling = false; // which it tells the user
    const auto connection =
        QObject::connect(hub.workspace->messages, &Messages::changed, [&] { isSettling = true; });
    const double seconds = secondsUntil(
        engine, [&] { engine.reviewListed(engine.view().list.games); },
        [&](const OthelloView&) { return isSettling; });
    QObject::disconnect(connection);
    if (!engine.view().reviewingList.isRunning())
        throw std::runtime_error("the quick pass was not finished");
    engine.view().reviewingList.job->cancel();
    fmt::print("Quick pass of {} listed games: {:.1f} s\n", games.size(), seconds);
}

// A click comes while each query is under way, and must not wait for it.
void timeQueries(OthelloEngine& engine) {
    double slowest = 0;
    double slowestClick = 0;
    for (GameQuery query : {GameQuery{},
                            {.player = "a"},
                            {.player = "yusuke takanashi"},
                            {.player = "e", .colour = GameQuery::Colour::Light},
                            {.event = "championnat"},
                            {.years = "2000-"},
                            {.result = GameQuery::Result::DarkWins},
                            {.followsBoard = true}}) {
        for (int column = 0; column < GameQuery::ColumnCount; ++column) {
            query.sortBy = static_cast<GameQuery::Column>(column);
            const auto ask = [&] {
                engine.setQuery(query);
                const core::Stopwatch click;
                engine.goTo(column % 2);
                slowestClick = std::max(slowestClick, click.seconds());
            };
            const auto answers = [&](const OthelloView& view) {
                return view.list.games.query == query;
            };
            slowest = std::max(slowest, secondsUntil(engine, ask, answers));
        }
    }
    fmt::print("Eight filters in every order: at most {:.0f} ms; a click meanwhile: {:.1f} ms\n",
               1000 * slowest, 1000 * slowestClick);
}

void timeLibrary(EngineHub& hub, OthelloEngine& engine, const Moves& moves) {
    const QTemporaryDir folder;
    for (const std::string name : {"WTHOR.JOU", "WTHOR.TRN"})
        io::writeFile(folder.filePath(name.c_str()), contentsOf(dataPath("wthor/" + name)));
    for (int copy = 0; copy < 11; ++copy) {
        for (const std::string year : {"1990", "2001", "2019", "2020", "2025"})
            io::writeFile(folder.filePath(fmt::format("{}-{}.wtb", year, copy).c_str()),
                          contentsOf(dataPath("wthor/WTH_" + year + ".wtb")));
    }
    std::size_t count = 0;
    const auto untilListed = [&](const std::function<void()>& ask) {
        return secondsUntil(engine, ask, [&](const OthelloView& view) {
            count = view.list.games.shown->size();
            return count > 1000;
        });
    };
    const double loading = untilListed([&] { hub.opener->openFiles({folder.path()}, "othello"); });
    fmt::print("{} games loaded in {:.2f} s\n", count, loading);
    timeQueries(engine);
    double slowest = 0;
    engine.newGame();
    for (const Square move : std::span(moves).first(moves.size() - 1)) { // the last is also saved
        const auto before = engine.view().list.explorer;
        slowest = std::max(
            slowest, secondsUntil(
                         engine, [&] { engine.explore(move); },
                         [&](const OthelloView& view) { return view.list.explorer != before; }));
    }
    fmt::print("The games at a position, and the explorer: at most {:.1f} ms\n", 1000 * slowest);
}

} // namespace

void study(const Words& /*words*/) {
    auto games = gamesIn("wthor/WTH_2021.wtb");
    std::erase_if(games, [](const Record& game) { return game.moves.size() < 60; });
    const QTemporaryDir home;
    EngineHub hub(home.path());
    auto& engine = *hub.othello;
    timeValues(engine, games[0].moves);
    timeReviews(engine, std::span(games).first(10));
    timeEndgames();
    timeListReview(hub, std::span(games).subspan(10, 100));
    timeLibrary(hub, engine, games[0].moves);
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("VmHWM:"))
            fmt::print("Peak memory: {} MB\n", std::stoi(line.substr(6)) / 1024);
    }
}

} // namespace mohreh::bench
