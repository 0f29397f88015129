// The limits and the ends of processes, with this program itself as the one that misbehaves, so
// that no compiler or interpreter is needed.
#include "judge/error.h"
#include "judge/run/crash.h"
#include "support/suite.h"
#include "support/waiting.h"

#include <QLockFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <iostream>

using namespace mohreh;
using namespace mohreh::judge;
using End = Run::End;

namespace {

QStringList behaving(const QString& how, const QString& lock = {}) {
    return {QCoreApplication::applicationFilePath(), "--behave", how, lock};
}

// A lock is free again once its holder has ended.
bool isHeld(const QString& path) {
    QLockFile lock(path);
    lock.setStaleLockTime(1);
    return !lock.tryLock();
}

int behave(const QStringList& arguments) {
    const QString how = arguments.value(0);
    const QString lockPath = arguments.value(1);
    if (how == "spin") {
        for (volatile unsigned count = 0;;)
            count = count + 1;
    } else if (how == "eat") {
        const QByteArray memory(600 << 20, 'x');
        QThread::sleep(999);
    } else if (how == "nap") {
        QThread::msleep(1500);
    } else if (how == "hold") {
        QLockFile lock(lockPath);
        lock.lock();
        QThread::sleep(999);
    } else if (how == "leave a child") {
        const QStringList child = behaving("hold", lockPath);
        QProcess::startDetached(child.first(), child.mid(1));
        while (!QFileInfo::exists(lockPath))
            QThread::msleep(10);
    } else if (how == "supervise") {
        runProcess({behaving("hold", lockPath), ".", {}, {999, 1024}}, {});
    } else if (how == "echo") {
        std::cout << lockPath.toStdString();
    } else if (how == "lack a DLL") {
        return static_cast<int>(0xC0000135);
    }
    return how == "fail" ? 3 : 0;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

private slots:
    void ends_data() {
        QTest::addColumn<End>("end");
        QTest::addColumn<int>("code");
        QTest::newRow("spin") << End::TooSlow << 0;
        QTest::newRow("eat") << End::TooLarge << 0;
        QTest::newRow("fail") << End::Exited << 3;
        QTest::newRow("nap") << End::Exited << 0; // waiting takes no processor time
    }

    void ends() {
        QFETCH(End, end);
        QFETCH(int, code);
        const Limits limits{end == End::TooLarge ? 60.0 : 1.0, 400};
        const Run run = runProcess({behaving(QTest::currentDataTag()), ".", {}, limits}, {});
        QCOMPARE(static_cast<int>(run.end), static_cast<int>(end));
        QCOMPARE(run.code, code);
    }

    void aProgramStartsThoughItsCopyIsStillOpen() {
#ifndef Q_OS_LINUX
        QSKIP("only on Linux does a child inherit the file");
#endif
        const QTemporaryDir folder;
        QFile script(folder.filePath("script"));
        QVERIFY(script.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        script.write("#!/bin/sh\necho ran\n");
        script.setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        const std::jthread closer([&] {
            QThread::msleep(200);
            script.close();
        });
        QCOMPARE(runProcess({{folder.filePath("script")}, ".", {}, {}}, {}).output, "ran\n");
    }

    void anArgumentArrivesAsItIs() {
        const QString argument = "مهره \"a b\" %PATH% \\";
        QCOMPARE(runProcess({behaving("echo", argument), ".", {}, {}}, {}).output,
                 argument.toStdString());
    }

    void aChildEndsWithItsParent() {
        const QString lock = folder_.filePath("child");
        QVERIFY(runProcess({behaving("leave a child", lock), ".", {}, {}}, {}).succeeded());
        QVERIFY(QFileInfo::exists(lock));
        EVENTUALLY(isHeld(lock), false);
    }

    void theProgramEndsWhenWeAreKilled() {
        const QString lock = folder_.filePath("program");
        const QStringList command = behaving("supervise", lock);
        QProcess us;
        us.start(command.first(), command.mid(1));
        EVENTUALLY(QFileInfo(lock).size() > 0, true);
        QVERIFY(isHeld(lock));
        us.kill();
        QVERIFY(us.waitForFinished());
        EVENTUALLY(isHeld(lock), false);
    }

    void aMissingDllIsNoFaultOfTheProgram() {
#ifndef Q_OS_WIN
        QSKIP("only Windows has DLLs");
#endif
        QVERIFY_THROWS_EXCEPTION(StartError, runProcess({behaving("lack a DLL"), ".", {}, {}}, {}));
    }

    void anExceptionOfWindowsIsExplained() {
        QCOMPARE(describeEnd({End::Signalled, static_cast<int>(0xC00000FD)}, {}).text(),
                 "It crashed, with the code 0xC00000FD: its stack overflowed.");
    }
};

MOHREH_CHILD_PROCESS("--behave", behave)
MOHREH_SUITE(LimitsTest)
#include "limits_test.moc"
