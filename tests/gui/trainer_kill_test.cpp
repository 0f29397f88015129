// Kills a window that finishes games and answers cards. MOHREH_KILLS asks for a long run.
#include "gui/othello_moves.h"
#include "io/game_files.h"
#include "othello/formats/sgf.h"
#include "othello/practice/history.h"
#include "support/files.h"
#include "support/suite.h"

#include <QProcess>

#include <iostream>
#include <random>

using namespace mohreh;
using namespace mohreh::test;

namespace {

void report(const std::string& line) {
    std::cout << line << '\n' << std::flush;
}

// It says what it has seen on the screen: each game's end, and each verdict.
int practiseUntilKilled(const QStringList& arguments) {
    const Driver app(arguments[0]);
    const QString& life = arguments[1];
    for (int round = 0;; ++round) {
        const QString mark = life + '-' + QString::number(round);
        app.emptyOthelloBoard();
        typeMoves(app, "e6f4e3f6g5d6e7f5");
        if (!waitFor([&] { return app.moveList("othello").size() == 9; }))
            return 1;
        app.type("comment", mark);
        app.widget("othello/board")->setFocus();
        typeMoves(app, "c5");
        if (!waitFor([&] { return app.text("dark/count") == "13"; }))
            return 1;
        report("game " + mark.toStdString());
        app.settle();
        app.press(Qt::Key_T);
        if (!waitFor([&] { return app.widget("showAnswer")->isEnabled(); }))
            return 1;
        app.press(Qt::Key_S, {});
        if (!waitFor([&] { return scene(app).best.has_value(); }))
            return 1;
        report("answer");
    }
}

} // namespace

class TrainerKillTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameAndAnswerThatWasSeenIsKept() {
        const int kills = qEnvironmentVariable("MOHREH_KILLS", "6").toInt();
        const QTemporaryDir home;
        std::mt19937_64 random(1);
        QByteArrayList seen;
        for (int kill = 0; kill < kills; ++kill) {
            QProcess player;
            player.start(QCoreApplication::applicationFilePath(),
                         {"--practise", home.path(), QString::number(kill)});
            // Every other kill comes on the heels of a game's end or an answer.
            for (auto lines = 1 + random() % 4; lines > 0; --lines) {
                QVERIFY(player.canReadLine() || player.waitForReadyRead(patience()));
                seen << player.readLine().trimmed();
            }
            if (kill % 2 == 1)
                QVERIFY(!player.waitForFinished(static_cast<int>(random() % 300)));
            player.kill();
            QVERIFY(player.waitForFinished());
            seen << player.readAll().trimmed().split('\n');

            const Driver app(home.path());
            app.settle();
            QVERIFY2(app.notice().isEmpty() || app.notice().startsWith("Kept"),
                     qPrintable(app.notice()));
            const auto files = io::readList(home.filePath("My games"), [](double) {});
            QCOMPARE(files->faults, QStringList());
            QByteArrayList kept;
            for (int index = 0; index < files->games.size(); ++index) {
                const othello::Tree tree = treeOf(files->games[index].record);
                QVERIFY(isReviewed(tree, tree.mainEnd()));
                kept << "game " +
                            QByteArray::fromStdString(tree[tree[tree.mainEnd()].parent].comment);
            }
            for (const QByteArray& line : seen)
                QVERIFY2(!line.startsWith("game") || kept.count(line) == 1, line);
            const QString history = home.filePath("practice-1.txt");
            const std::string text =
                QFile::exists(history) ? contentsOf(history).toStdString() : "";
            int answers = 0;
            othello::readHistory(
                core::LineReader::sourceOf(text), [&](const othello::PracticeEvent&) { ++answers; },
                [](const core::InputError& error) { QFAIL(error.what()); });
            QVERIFY(answers >= seen.count("answer"));
        }
        QVERIFY(seen.contains("answer"));
    }
};

MOHREH_CHILD_PROCESS("--practise", practiseUntilKilled)
MOHREH_SUITE(TrainerKillTest)
#include "trainer_kill_test.moc"
