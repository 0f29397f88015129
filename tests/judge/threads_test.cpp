// The judge on more threads than there are cores. ThreadSanitizer runs these too.
#include "judge/programs.h"
#include "support/suite.h"

#ifdef __SANITIZE_THREAD__
#include <sched.h>

#include <cstdarg>

// Qt's child shares our memory until it starts its program, and ThreadSanitizer would then take
// this process for the child. So here the child gets a copy.
extern "C" int __interceptor_clone(int (*)(void*), void*, int, void*, int*, void*, int*);
extern "C" int clone(int (*work)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(work, stack, flags & ~CLONE_VM, argument, descriptor, nullptr,
                               nullptr);
}
#endif

using namespace mohreh;
using namespace mohreh::problems;
using namespace mohreh::test;

class ThreadsTest : public QObject {
    Q_OBJECT
    Programs programs_;

    // The marks, and the mistakes of each program.
    static QStringList resultsOn(int threads, const QString& folder, Task task) {
        task.threads = threads;
        const std::vector<judge::Report> rows = rowsOf(folder, task);
        QStringList results = marksOf(rows);
        for (const judge::Report& row : rows)
            results << mistakesIn(row);
        return results;
    }

private slots:
    void initTestCase() { MOHREH_NEED_PYTHON(); }

    void aClassGetsTheSameResultsOnAnyNumber() {
        const QString right = "judge/solutions/othello.py";
        const QString folder = programs_.writeAll(
            "class", {{"ali.py", spoiled(right)},
                      {"mina.py", spoiled(right, {"if not flips(move, side)", "if False"})},
                      {"reza.py", "raise ValueError\n"}});
        const Task task = settingsFor(ProblemKind::Othello, 10);
        const QStringList alone = resultsOn(1, folder, task);
        QCOMPARE(alone.value(0), "ali.py 100");
        QCOMPARE(resultsOn(6, folder, task), alone);
    }

    void threadsShareAGeneratorAndAReference() {
        const QString example = MOHREH_TESTS "/../resources/examples/best-run/";
        Task task = settingsFor(ProblemKind::Custom, 8);
        task.custom = {{example + "reference.py"}, {example + "generator.py"}};
        const QByteArray right = contentsOf(example + "reference.py");
        const QString folder = programs_.writeAll("own", {{"ali.py", right}, {"sara.py", right}});
        QCOMPARE(resultsOn(6, folder, task).mid(0, 2), QStringList({"ali.py 100", "sara.py 100"}));
    }
};

MOHREH_SUITE(ThreadsTest)
#include "threads_test.moc"
