// New, Open and Save, with a kill or a failed write at each of their steps in turn. Each trial is a
// second run of this program.
#include "engines/chess/chess_engine.h"
#include "engines/disk_faults.h"
#include "engines/hub_driver.h"
#include "support/files.h"
#include "support/suite.h"

#include <QDirIterator>

#include <cstdlib>

using namespace mohreh;
using test::contentsOf;
using test::DiskFault;
using test::HubDriver;

namespace {

// The exit codes of a trial that is not killed.
enum Outcome : std::uint8_t { NoSuchStep = 10, Succeeded, FailedWithAWord, FailedInSilence };

int runTrial(const QStringList& arguments) {
    const QDir folder(arguments[0]);
    const QString& game = arguments[1];
    const QString& command = arguments[2];
    HubDriver app(folder.filePath("home"));
    test::injectDiskFault(static_cast<DiskFault>(arguments[3].toInt()), arguments[4].toInt());
    if (command == "new")
        app.game(game).newGame();
    else if (command == "open")
        app.hub.opener->openFiles({folder.filePath("other")}, game);
    else
        app.document(game).save();
    app.settle();
    const bool refused = !app.window().notSaved.isEmpty();
    const bool saveFailed = command == "save" && app.document(game).isUnsaved();
    app.hub.flush();
    const bool storeFailed = !app.document(game).autosave->isUpToDate();
    // The program ends as if it were killed, so that nothing is put right on the way out.
    if (!test::hasDiskFaultStruck())
        std::_Exit(NoSuchStep);
    if ((saveFailed && !refused) || (storeFailed && app.window().notSaved.isEmpty()))
        std::_Exit(FailedInSilence);
    std::_Exit(saveFailed || storeFailed ? FailedWithAWord : Succeeded);
}

// Leaves an unsaved game in the workspace, whose own file is out of date, and gives its text.
QByteArray prepare(const QDir& folder, const QString& game) {
    const bool toy = game == "toy";
    test::writeFile(folder.filePath("own"), toy ? "sticks 1 2\n" : test::longScript(33'000));
    test::writeFile(folder.filePath("other"), toy ? "sticks 3 3 3\n" : "is_mate white\n");
    HubDriver app(folder.filePath("home"));
    app.open(folder.filePath("own"));
    if (toy) {
        app.takeSticks(3);
    } else { // too many lines for its replaced copy to be one text
        app.hub.chess->performEdit(
            {chess::AreaEdit::Kind::FillWhite, {{-400, -400}, {-130, -130}}});
        app.settle();
    }
    app.hub.flush();
    return app.text(game);
}

void copyFolder(const QString& from, const QString& to) {
    QDir(to).removeRecursively();
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        test::writeFile(to + path.mid(from.size()), contentsOf(path));
    }
}

// On the board and known to be unsaved, in its file, or among the replaced games.
bool survives(const QByteArray& text, const QDir& folder, const QString& game) {
    HubDriver app(folder.filePath("home"));
    if (!app.window().warnings.isEmpty())
        return false;
    if (contentsOf(folder.filePath("own")) == text)
        return true;
    if (app.text(game) == text)
        return app.document(game).isUnsaved();
    if (app.window().replaced->isEmpty())
        return false;
    app.hub.opener->openCopy(app.window().replaced->first().path, game);
    app.settle();
    return app.text(game) == text;
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void noWorkIsLost_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("fault");
        const std::array faults{"kill", "one failure", "full disk"};
        for (int fault = 0; fault < std::ssize(faults); ++fault) {
            for (const char* command : {"new", "open", "save"})
                QTest::addRow("%s, %s", command, faults[fault]) << "toy" << command << fault;
            if (static_cast<DiskFault>(fault) != DiskFault::FailOnce)
                QTest::addRow("long script, %s", faults[fault]) << "chess" << "new" << fault;
        }
    }

    void noWorkIsLost() {
        QFETCH(QString, game);
        QFETCH(QString, command);
        QFETCH(int, fault);
        const QTemporaryDir root;
        const QDir folder(root.filePath("trial"));
        const QByteArray unsaved = prepare(folder, game);
        const QByteArray own = contentsOf(folder.filePath("own"));
        QDir().rename(folder.filePath("home"), root.filePath("prepared"));

        int struck = 0;
        for (int step = 0;; ++step) {
            const QByteArray where = "at step " + QByteArray::number(step);
            copyFolder(root.filePath("prepared"), folder.filePath("home"));
            const int outcome =
                trial(folder, {game, command, QString::number(fault), QString::number(step)});
            QVERIFY2(outcome == killed || (outcome >= NoSuchStep && outcome < FailedInSilence),
                     where);
            QVERIFY2(survives(unsaved, folder, game), where);
            const QByteArray now = contentsOf(folder.filePath("own"));
            QVERIFY2(now == own || (command == "save" && now == unsaved), where);
            if (outcome == NoSuchStep)
                break;
            QVERIFY2((outcome == killed) == (static_cast<DiskFault>(fault) == DiskFault::Kill),
                     where);
            struck += outcome != Succeeded ? 1 : 0;
            if (now != own) { // the stamp in the workspace must be that of the file again
                QDir(root.filePath("prepared")).removeRecursively();
                QDir(folder.filePath("home")).removeRecursively();
                prepare(folder, game);
                QDir().rename(folder.filePath("home"), root.filePath("prepared"));
            }
        }
        QVERIFY2(struck >= 2, "the faults did not reach both of the files that are written");
    }

private:
    static constexpr int killed = -1;

    static int trial(const QDir& folder, const QStringList& arguments) {
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(),
                      QStringList{"--trial", folder.path()} + arguments);
        if (!program.waitForFinished(test::patience()))
            qFatal("the trial did not end");
        return program.exitStatus() == QProcess::CrashExit ? killed : program.exitCode();
    }
};

MOHREH_CHILD_PROCESS("--trial", runTrial)
MOHREH_SUITE(FaultsTest)
#include "faults_test.moc"
