// The window with 20,000 games in My games and 200,000 answers. Each start is a process of its own,
// so that its memory is its own too.
#include "benchmarks/timing.h"
#include "gui/othello_moves.h"
#include "othello/practice/card.h"
#include "support/files.h"
#include "support/reviewed_games.h"

#include <QApplication>
#include <QProcess>
#include <QTableView>

#include <fmt/format.h>

using namespace mohreh;
using namespace mohreh::test;

namespace {

constexpr int games = 20'000;
constexpr int answers = 200'000;

void fill(const QString& home) {
    std::mt19937_64 random(1);
    std::vector<othello::Setup> positions;
    for (int game = 0; game < games; ++game) {
        othello::Tags tags;
        tags.dark = "Ada";
        tags.light = fmt::format("Player {}", random() % 500);
        tags.date = fmt::format("{}-01-01", 2000 + game / 1000);
        const othello::Tree tree = gameWithMadeUpReview(random, randomGame(random), tags);
        writeFile(home + QString("/My games/%1.sgf").arg(100'000 + game),
                  QByteArray::fromStdString(writeSgf(tree)));
        for (const othello::Card& card : cardsIn(tree, tree.mainEnd(), {true, false}))
            positions.push_back(card.position.setup());
    }
    std::string history;
    for (int answer = 0; answer < answers; ++answer) {
        history += othello::historyLine(othello::CardAnswer{
            15'000 + answer / 40, answer / 12, positions[random() % positions.size()],
            static_cast<othello::Grade>(random() % 3)});
    }
    writeFile(home + "/practice-1.txt", QByteArray::fromStdString(history));
}

int listed(const Driver& app) {
    return app.get<QTableView>("games/table")->model()->rowCount();
}

// So that its search counts in the memory.
void playComputer(const Driver& app) {
    app.click("playComputer");
    for (int move = 0; move < 15; ++move) {
        app.settle();
        if (scene(app).snapshot.legal != 0)
            clickSquare(app, *othello::each(scene(app).snapshot.legal));
    }
}

void finishGames(const Driver& app) {
    std::vector<double> kept;
    std::vector<double> inList;
    for (int game = 0; game < 9; ++game) {
        app.emptyOthelloBoard();
        typeMoves(app, "e6f4e3f6g5d6e7f5");
        app.settle();
        app.type("comment", QString::number(listed(app))); // so that no two are the same game
        app.widget("othello/board")->setFocus();
        app.settle();
        const int before = listed(app);
        kept.push_back(millisecondsUntil([&] { typeMoves(app, "c5"); },
                                         [&] { return app.notice().startsWith("Kept in"); }));
        inList.push_back(kept.back() +
                         millisecondsUntil([] {}, [&] { return listed(app) > before; }));
        app.settle();
    }
    report("finishing a game, until it is said to be kept", kept);
    report("the same, until it is in the list", inList);
}

void answerCards(const Driver& app) {
    report("starting a sitting",
           {millisecondsUntil([&] { app.press(Qt::Key_P); },
                              [&] { return scene(app).snapshot.exercise.has_value(); })});
    std::vector<double> times;
    for (int card = 0; card < 9; ++card) {
        app.settle();
        times.push_back(millisecondsUntil([&] { app.press(Qt::Key_S, {}); },
                                          [&] { return scene(app).best.has_value(); }));
        app.click("exercise/next");
    }
    report("answering", times);
}

// The first start makes the index, and leaves My games as the open list.
void start(const QString& home, bool isFirst) {
    std::optional<Driver> app;
    const auto open = [&] {
        app.emplace(home);
        if (isFirst)
            app->press(Qt::Key_L);
    };
    fmt::print("{} start: the list in {:.0f} ms\n", isFirst ? "First" : "Warm",
               millisecondsUntil(open, [&] { return listed(*app) >= games; }));
    app->settle();
    if (!isFirst) {
        playComputer(*app);
        finishGames(*app);
        answerCards(*app);
    }
    reportMemory();
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.size() == 3) {
        start(arguments[1], arguments[2] == "first");
        return 0;
    }
    const QTemporaryDir home;
    fill(home.path());
    for (const char* which : {"first", "warm", "warm"})
        QProcess::execute(QCoreApplication::applicationFilePath(), {home.path(), which});
}
