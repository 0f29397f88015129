// Random edits, modes, saves, failed writes, jumps of the clock and kills. Each life is a second
// run of this program, which prints all that the engines have acknowledged. MOHREH_KILLS asks for a
// long run, and MOHREH_MONKEY_SEED for another.
#include "engines/chess/chess_engine.h"
#include "engines/disk_faults.h"
#include "engines/othello_driver.h"
#include "engines/workspace/state_folder.h"
#include "othello/formats/sgf.h"
#include "othello/formats/sgf_syntax.h"
#include "othello/practice/history.h"
#include "support/files.h"
#include "support/suite.h"

#include <QDirIterator>

#include <csignal>
#include <iostream>
#include <random>

using namespace mohreh;
using namespace mohreh::engines;
using namespace mohreh::test;

namespace {

// Each comment is unique, and vouches for the moves that lead to it.
QString itemFor(const othello::Tree& tree, othello::Tree::Id node) {
    QString item = "comment " + QString::fromStdString(tree[node].comment);
    for (const othello::Square move : tree.playTo(node).second)
        item += ' ' + textOf(move);
    return item;
}

QStringList itemsIn(const othello::Tree& tree) {
    QStringList items;
    for (const othello::Tree::Id node : tree.nodes()) {
        if (!tree[node].comment.empty())
            items << itemFor(tree, node);
    }
    return items;
}

QString itemFor(const othello::Setup& answered) {
    const othello::Position position = othello::Game(answered).position();
    return QString("answer %1").arg(qHashBits(&position, sizeof position));
}

class Life {
public:
    Life(const QString& folder, int seed, int number)
        : folder_(folder), number_(number), random_(1'000'003ULL * seed + number),
          app_(folder + "/home") {
        QObject::connect(&app_.engine, &OthelloEngine::viewChanged,
                         [this](const OthelloView& view) { see(view); });
    }

    [[noreturn]] void liveUntilKilled() {
        const std::array actions{&Life::annotate,   &Life::annotate,     &Life::annotate,
                                 &Life::moveAbout,  &Life::moveAbout,    &Life::addPawn,
                                 &Life::changeGame, &Life::changeMode,   &Life::save,
                                 &Life::practise,   &Life::misbehave,    &Life::wait,
                                 &Life::wait,       &Life::prepareToQuit};
        for (int step = 30 + below(200); step > 0; --step)
            (this->*actions[below(actions.size())])();
        injectDiskFault(DiskFault::Kill, below(12));
        for (;;) {
            annotate();
            save();
            addPawn();
            prepareToQuit();
        }
    }

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    QString freshName() { return QString::number(1000 * number_ + ++names_); }

    static void acknowledge(const QString& item) {
        std::cout << item.toStdString() << '\n' << std::flush;
    }

    // A game that is shown as saved in its file is acknowledged.
    void see(const OthelloView& view) {
        if (view.unsaved || view.path.isEmpty())
            return;
        for (const QString& item : itemsIn(*view.game().tree())) {
            if (pending_.removeOne(item))
                acknowledge(item);
        }
    }

    // So is everything, when Quit would not ask.
    void prepareToQuit() {
        if (app_.hub.flush().isNothing())
            std::ranges::for_each(std::exchange(pending_, {}), acknowledge);
    }

    void wait() {
        if (below(2) == 0)
            app_.settle();
        else
            QTest::qWait(below(3));
    }

    void playRandomMove() {
        std::vector<othello::Square> legal;
        for (const othello::Square move : othello::each(app_.board().legal))
            legal.push_back(move);
        if (!legal.empty())
            app_.engine.play(legal[below(legal.size())]);
    }

    void annotate() {
        if (!app_.view().allowed.annotate)
            return;
        playRandomMove();
        if (!app_.board().comment.isEmpty())
            return;
        app_.comment(freshName());
        pending_ << itemFor(*app_.game().tree(), app_.game().node());
    }

    void moveAbout() {
        const int choice = below(8);
        if (choice == 0)
            app_.engine.deleteFromHere();
        else if (choice == 1)
            app_.engine.promoteVariation();
        else if (choice == 2)
            app_.engine.addToRepertoire(othello::Side::Dark);
        else if (choice == 3)
            app_.engine.redo();
        else
            app_.engine.undo();
    }

    // A line takes the place of a single later one, as after Undo, with no copy.
    void addPawn() {
        ChessEngine& chess = *app_.hub.chess;
        app_.settle();
        const int lines = chess.document->state()->moveCount();
        chess.goTo(lines > 2 && below(4) == 0 ? lines - 2 : lines);
        const QString line = "add P white " + freshName() + " 5";
        chess.performLine(line);
        pending_ << line;
        if (below(6) == 0)
            chess.newGame();
    }

    void changeGame() {
        const int choice = below(6);
        const QFileInfoList files =
            QDir(folder_ + (below(2) == 0 ? "/saved" : "/home/My games")).entryInfoList({"*.sgf"});
        if (choice == 0) {
            app_.engine.document->restore();
        } else if (choice == 1) {
            app_.engine.startMatch({.level = below(2), .seconds = 600 * below(2)});
        } else if (choice == 2 || files.isEmpty()) {
            app_.engine.newGame();
            app_.comment(freshName());
            pending_ << itemFor(*app_.game().tree(), app_.game().node());
            app_.play(shortGame);
        } else {
            app_.hub.opener->openFiles({files[below(files.size())].filePath()}, "othello");
        }
    }

    void changeMode() {
        const int choice = below(5);
        if (choice == 0) {
            app_.engine.setEditing(true);
            app_.engine.putDiscs(othello::only(below(64)), othello::Side::Dark);
        } else if (choice == 1) {
            app_.engine.startEndgames(4);
        } else {
            app_.engine.endExercise();
            app_.engine.setEditing(false);
        }
    }

    void save() {
        Document& document = *app_.engine.document;
        if (document.path().isEmpty() || below(4) == 0)
            document.saveAs(folder_ + "/saved/" + freshName() + ".sgf");
        else
            document.save();
    }

    // An answer is acknowledged once its verdict is on show, with nothing said to be unsaved.
    void practise() {
        app_.engine.endExercise();
        app_.engine.startSitting();
        app_.settle();
        if (!app_.board().exercise)
            return;
        const QString item = itemFor(app_.board().board);
        app_.engine.showAnswer();
        app_.settle();
        if (app_.window().notSaved.isEmpty())
            acknowledge(item);
        else
            pending_ << item;
        app_.engine.endExercise();
    }

    void misbehave() {
        const int choice = below(5);
        if (choice == 0)
            injectDiskFault(DiskFault::Full, below(6));
        else if (choice == 1)
            app_.setClock(QDateTime::currentDateTime().addDays(below(4000) - 2000));
        else
            repairDisk();
    }

    QString folder_;
    int number_;
    int names_ = 0;
    std::mt19937_64 random_;
    QStringList pending_;
    OthelloDriver app_;
};

int live(const QStringList& arguments) {
    Life(arguments[0], arguments[1].toInt(), arguments[2].toInt()).liveUntilKilled();
}

QStringList itemsInGame(const QByteArray& text) {
    if (!text.startsWith('('))
        return QString::fromUtf8(text).split('\n');
    const std::string sgf = text.toStdString();
    core::LineReader lines(sgf);
    return itemsIn(readSgf(othello::SgfParser(lines).next().value()));
}

// On the boards of the next start, among its replaced games, or in a plain file.
QStringList allThatIsKeptIn(const QString& folder) {
    OthelloDriver app(folder + "/home");
    QStringList items;
    for (const QString& warning : app.window().warnings)
        items << "warning " + warning;
    items << itemsInGame(app.text("othello")) << itemsInGame(app.text("chess"));
    for (const ReplacedGame& game : *app.window().replaced) {
        const bool isMatch = QFileInfo(game.path).isDir();
        items << itemsInGame(
            isMatch ? io::JsonValue(StateFolder(game.path).read().value())["sgf"].text().toUtf8()
                    : contentsOf(game.path));
    }
    for (QDirIterator files(folder, {"*.sgf"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        items << itemsInGame(contentsOf(files.next()));
    if (const QString path = folder + "/home/practice-1.txt"; QFile::exists(path)) {
        const std::string history = contentsOf(path).toStdString();
        othello::readHistory(
            core::LineReader::sourceOf(history),
            [&](const auto& event) {
                items << itemFor(std::get<othello::CardAnswer>(event).position);
            },
            [&](const core::InputError& error) { items << QString("warning ") + error.what(); });
    }
    return items;
}

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

private slots:
    void allThatWasAcknowledgedIsKept() {
        const int lives = qEnvironmentVariable("MOHREH_KILLS", "8").toInt();
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("saved"));
        QStringList acknowledged;
        for (int number = 1; number <= lives; ++number) {
            QProcess life;
            life.setProcessChannelMode(QProcess::ForwardedErrorChannel);
            life.start(QCoreApplication::applicationFilePath(),
                       {"--live", folder.path(), qEnvironmentVariable("MOHREH_MONKEY_SEED", "1"),
                        QString::number(number)});
            QVERIFY(life.waitForFinished(5 * patience()));
            QCOMPARE(life.exitCode(), SIGKILL);
            acknowledged << QString::fromUtf8(life.readAll()).split('\n', Qt::SkipEmptyParts);

            QStringList kept = allThatIsKeptIn(folder.path());
            QCOMPARE(kept.filter("warning "), QStringList());
            for (const QString& item : std::as_const(acknowledged))
                QVERIFY2(kept.removeOne(item), qPrintable(item));
        }
        for (const char* kind : {"comment", "add P", "answer"}) {
            qInfo("%s: %lld", kind, acknowledged.filter(kind).size());
            QVERIFY(!acknowledged.filter(kind).isEmpty());
        }
    }
};

MOHREH_CHILD_PROCESS("--live", live)
MOHREH_SUITE(DurabilityTest)
#include "durability_test.moc"
