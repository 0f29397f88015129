// The window with 140,000 reference games, and an import of 1,000. Each start is a process of its
// own, so that its memory is its own too.
#include "benchmarks/timing.h"
#include "engines/othello/othello_engine.h"
#include "gui/othello_moves.h"
#include "gui/page.h"
#include "io/game_files.h"
#include "othello/formats/sgf.h"
#include "support/othello_games.h"
#include "support/public_data.h"

#include <QApplication>
#include <QProcess>

using namespace mohreh;
using namespace mohreh::test;
using engines::OthelloEngine;
using engines::OthelloView;

namespace {

constexpr int referenceGames = 140'000;
constexpr int importedGames = 1000;

// The public years have fewer, so each of their games comes several times, with another ending.
void writeGames(const QString& folder) {
    const io::GameFilesPtr real = io::readList(dataPath("othello/wthor"), [](double) {});
    std::mt19937_64 random(1);
    std::string reference;
    std::string own;
    othello::Tree repertoire;
    for (int number = 0; number < referenceGames; ++number) {
        othello::Record game = real->games[number % real->games.size()].record;
        game.moves.resize(std::min<std::size_t>(game.moves.size(), 36));
        std::ranges::copy(randomGame(random, game.end()), std::back_inserter(game.moves));
        game.tags.date = std::to_string(1977 + number / real->games.size());
        reference += write(game, othello::Format::Pgn) + '\n';
        if (number % 50 == 0 && number < real->games.size())
            repertoire.addLine(
                othello::Tree::root,
                std::span(game.moves).first(std::min<std::size_t>(game.moves.size(), 25)));
        if (number >= importedGames)
            continue;
        (number % 2 == 0 ? game.tags.dark : game.tags.light) = "Ada";
        own += write(game, othello::Format::Pgn) + '\n';
    }
    writeFile(folder + "/reference.pgn", QByteArray::fromStdString(reference));
    writeFile(folder + "/own.pgn", QByteArray::fromStdString(own));
    for (const char* home : {"/with", "/without"})
        writeFile(folder + home + "/My repertoire/black.sgf",
                  QByteArray::fromStdString(writeSgf(repertoire)));
}

// A window, with the last view that it has been given.
struct Watched : Driver {
    explicit Watched(const QString& home) : Driver(home) {
        const auto* engine = qobject_cast<OthelloEngine*>(gui::Page::of(page).engine());
        QObject::connect(engine, &OthelloEngine::viewChanged, page,
                         [this](const OthelloView& now) { view = now; });
        const auto noteAnswer = [this, last = view.list.explorer](const OthelloView& now) mutable {
            if (gui::takeIfChanged(last, now.list.explorer))
                explorerAnswered = clock.seconds();
        };
        QObject::connect(engine, &OthelloEngine::viewChanged, page, noteAnswer,
                         Qt::DirectConnection);
    }
    Watched(const Watched&) = delete;
    ~Watched() { quit(); }

    QWidget* page = widget("othello");
    OthelloView view;
    const core::Stopwatch clock;
    std::atomic<double> explorerAnswered = 0; // on the worker thread, by that clock
};

void add(const QString& folder) {
    const Watched app(folder + "/with");
    report("adding them from PGN", {millisecondsUntil(
                                       [&] {
                                           gui::send(app.page, &OthelloEngine::addToReference,
                                                     QStringList{folder + "/reference.pgn"});
                                       },
                                       [&] { return app.notice().startsWith("Games read"); })});
    fmt::print("  {}\n", app.notice().toStdString());
    reportMemory();
}

void explore(const Watched& app) {
    const io::GameFilesPtr games =
        io::readList(dataPath("othello/wthor/WTH_2021.wtb"), [](double) {});
    std::vector<double> answers;
    std::vector<double> times;
    showPage(app, 2);
    for (int game = 0; game < 3; ++game) {
        app.emptyOthelloBoard();
        app.settle();
        const othello::Moves moves = games->games[game].record.moves;
        for (const othello::Square move : std::span(moves).first(moves.size() - 1)) {
            const auto before = app.view.list.explorer;
            const double clicked = app.clock.seconds();
            times.push_back(millisecondsUntil([&] { clickSquare(app, move); },
                                              [&] { return app.view.list.explorer != before; }));
            answers.push_back(1000 * (app.explorerAnswered - clicked));
        }
    }
    report("a click on the board, until the Explorer's answer", answers);
    report("the same, until the whole window is painted", times);
}

void use(const QString& folder) {
    const Watched app(folder + "/with");
    app.settle();
    report("first going to Analyse, until the reference is counted",
           {millisecondsUntil([&] { app.click("analyseMode"); },
                              [&] { return app.view.list.explored.count > 0; })});
    explore(app);
    const auto gapsOf = [&](const QString& opponent) {
        return [&app, opponent] {
            return app.view.repertoire.gaps->games > 0 &&
                   app.view.repertoire.gaps->query.opponent == opponent;
        };
    };
    report("the gaps", {millisecondsUntil([&] { app.click("openingsMode"); }, gapsOf(""))});
    fmt::print("  among {} games, for {} lines\n", app.view.repertoire.gaps->games,
               app.view.practice.repertoireLines[0]);
    report("those against one opponent",
           {millisecondsUntil([&] { app.type("opponent", "tastet"); }, gapsOf("tastet"))});
    report("listing the reference",
           {millisecondsUntil([&] { gui::send(app.page, &OthelloEngine::listReference); },
                              [&] { return app.view.list.games.shown->size() > importedGames; })});
    reportMemory();
}

void exploreWithout(const QString& folder) {
    fmt::print("With no reference:\n");
    explore(Watched(folder + "/without"));
}

void importOwn(const QString& folder) {
    const Watched app(folder + "/import");
    const engines::ImportOrder order{.paths = {folder + "/own.pgn"}, .names = {"Ada"}};
    report("importing 1,000 games, until they are listed",
           {millisecondsUntil([&] { gui::send(app.page, &OthelloEngine::importGames, order); },
                              [&] { return app.view.list.games.shown->size() == importedGames; })});
}

void start(const QString& home) {
    const core::Stopwatch clock;
    const Driver app(home);
    app.settle();
    fmt::print("{}", 1000 * clock.seconds());
}

void compareStarts(const QString& folder) {
    std::map<std::string, std::vector<double>> times;
    for (int round = 0; round < 15; ++round) {
        for (const std::string home : {"with", "without"}) {
            QProcess process;
            process.start(QCoreApplication::applicationFilePath(),
                          {"start", folder + '/' + home.c_str()});
            process.waitForFinished();
            times["a start " + home + " them"].push_back(process.readAll().toDouble());
        }
    }
    for (const auto& [what, all] : times)
        report(what.c_str(), all);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.size() == 3) {
        const QHash<QString, void (*)(const QString&)> parts{{"add", add},
                                                             {"start", start},
                                                             {"use", use},
                                                             {"without", exploreWithout},
                                                             {"import", importOwn}};
        parts[arguments[1]](arguments[2]);
        return 0;
    }
    const QTemporaryDir folder;
    writeGames(folder.path());
    QProcess::execute(QCoreApplication::applicationFilePath(), {"add", folder.path()});
    compareStarts(folder.path());
    std::fflush(stdout);
    for (const char* part : {"use", "without", "import"})
        QProcess::execute(QCoreApplication::applicationFilePath(), {part, folder.path()});
}
