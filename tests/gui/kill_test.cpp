// Kills a window that is at work, and looks at what it left. MOHREH_KILLS asks for a long run.
#include "gui/access/board_view.h"
#include "gui/driver.h"
#include "support/files.h"
#include "support/suite.h"
#include "wall/generators.h"
#include "wall/wall_text.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTableView>

#include <iostream>
#include <random>

using namespace mohreh;
using test::Driver;

namespace {

constexpr int firstLines = 65'000; // a few runs later, the script needs a second piece
constexpr int wallSide = 120;
constexpr qint64 mostLostMilliseconds = 2000;

// The letters of Othello's comment, and the moves of the other two.
using Counts = std::array<int, 3>;

Counts countsIn(const Driver& app) {
    const auto moves = [&](const QString& page) {
        return app.get<QTableView>(page + "/moves/list")->model()->rowCount() - 1;
    };
    return {static_cast<int>(app.get<QPlainTextEdit>("comment")->toPlainText().size()),
            moves("chess"), moves("wall")};
}

bool isBack(const Driver& app) {
    return QTest::qWaitFor([&] { return countsIn(app)[1] >= firstLines; }, 120'000);
}

int playUntilKilled(const QStringList& arguments) {
    const Driver app(arguments[0]);
    auto* wall = app.get<gui::BoardView>("wall/board");
    for (bool alive = isBack(app); alive;) {
        const Counts before = countsIn(app);
        QTest::keyClick(app.widget("comment"), 'x');
        app.get<QLineEdit>("operation")->setText(QString("add P white %1 50").arg(before[1]));
        QTest::keyClick(app.widget("operation"), Qt::Key_Return);
        wall->choose({0, wallSide - 1}, Qt::LeftButton);
        alive = QTest::qWaitFor([&] { return countsIn(app)[2] > before[2]; }, 60'000);
        const Counts now = countsIn(app);
        std::cout << now[0] << ' ' << now[1] << ' ' << now[2] << '\n' << std::flush;
    }
    return 1;
}

// Notes what the player reports, and when, for `life` milliseconds of its work. A machine that
// stalls holds up the workspace's writer too, so a long silence counts only as a short one.
qint64 watch(QProcess& player, qint64 life, bool whileStarting,
             std::vector<std::pair<qint64, Counts>>& seen) {
    constexpr qint64 longestSilence = 50;
    qint64 now = 0;
    QElapsedTimer clock;
    for (clock.start(); now < life && player.state() == QProcess::Running;) {
        player.waitForReadyRead(static_cast<int>(whileStarting ? life - now : test::patience()));
        const qint64 silence = clock.restart();
        now += whileStarting ? silence : std::min(silence, longestSilence);
        for (Counts counts; player.canReadLine(); seen.emplace_back(now, counts))
            QTextStream(player.readLine()) >> counts[0] >> counts[1] >> counts[2];
    }
    return now;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private slots:
    void everyKillLeavesAWholeWorkspace() {
        const int kills = qEnvironmentVariable("MOHREH_KILLS", "4").toInt();
        const QTemporaryDir home;
        {
            const Driver app(home.path());
            app.paste(QString::fromStdString(wall::writeWall(wall::distinctWall(wallSide))));
            app.paste(test::longScript(firstLines));
            QVERIFY(isBack(app));
            app.press(Qt::Key_4);
        }
        std::mt19937_64 random(1);
        Counts owed{0, firstLines, 0};
        qint64 mostLost = 0;
        for (int kill = 0; kill < kills; ++kill) {
            QProcess player;
            player.start(QCoreApplication::applicationFilePath(), {"--play", home.path()});
            const bool whileStarting = kill % 4 == 3;
            QVERIFY(whileStarting ? player.waitForStarted() : player.waitForReadyRead(120'000));
            std::vector<std::pair<qint64, Counts>> seen;
            // The first life is long enough to lose too much.
            auto life = static_cast<qint64>(random() % (whileStarting ? 700 : 3500));
            if (kill == 0)
                life = mostLostMilliseconds + 500;
            const qint64 death = watch(player, life, whileStarting, seen);
            QCOMPARE(player.state(), QProcess::Running);
            player.kill();
            QVERIFY(player.waitForFinished());

            const Driver app(home.path());
            QVERIFY(isBack(app));
            QCOMPARE(app.notice(), "");
            QVERIFY(!QFile::exists(home.filePath("set-aside")) && app.widget("partA")->isVisible());
            const Counts found = countsIn(app);
            const auto covers = [&](const Counts& counts) {
                return std::ranges::equal(found, counts, std::greater_equal());
            };
            QVERIFY(covers(std::exchange(owed, found)));
            if (const auto lost =
                    std::ranges::find_if_not(seen, covers, &std::pair<qint64, Counts>::second);
                lost != seen.end())
                mostLost = std::max(mostLost, death - lost->first);
            QCOMPARE(app.text("wall/score").remove(',').toInt(), found[2]);
            app.press(Qt::Key_2);
            QVERIFY(app.copied() == test::longScript(found[1]));
            app.press(Qt::Key_4);
        }
        qInfo("%d moves were kept on the wall; a kill lost %lld ms at most", owed[2], mostLost);
        QVERIFY(owed[2] > 0);
        QVERIFY(mostLost < mostLostMilliseconds);
    }
};

MOHREH_CHILD_PROCESS("--play", playUntilKilled)
MOHREH_SUITE(KillTest)
#include "kill_test.moc"
