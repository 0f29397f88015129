#pragma once

#ifndef Q_MOC_RUN
#include "judge/run/sandbox.h"
#include "judge/submissions.h"
#include "problems/contests.h"
#endif
#include "support/files.h"

#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#define MOHREH_NEED_TOOL(name)                                                                     \
    if (QStandardPaths::findExecutable(name).isEmpty())                                            \
    QSKIP(name " is not installed")

#define MOHREH_NEED_PYTHON()                                                                       \
    if (mohreh::test::python().isEmpty())                                                          \
    QSKIP("Python is not installed")

namespace mohreh::test {

// The command's name, or nothing.
inline QString python() {
    for (const char* name : {"python3", "py", "python"}) {
        if (!QStandardPaths::findExecutable(name).isEmpty())
            return name;
    }
    return {};
}

// A file under tests/, with each odd text replaced by the one after it.
inline QByteArray spoiled(const QString& name, const QByteArrayList& edits = {}) {
    QByteArray source = contentsOf(MOHREH_TESTS "/" + name);
    for (qsizetype index = 0; index < edits.size(); index += 2) {
        if (!source.contains(edits[index]))
            qFatal("%s has no %s", qPrintable(name), edits[index].constData());
        source.replace(edits[index], edits[index + 1]);
    }
    return source;
}

// A folder for programs, with a name such as people have.
class Programs {
public:
    Programs() {
#ifdef Q_OS_LINUX
        // The system's Python has fewer packages to look through as it starts.
        if (QFileInfo::exists("/usr/bin/python3"))
            qputenv("PATH", "/usr/bin:" + qgetenv("PATH"));
#endif
    }

    QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& text) const {
        writeFile(path(name), text);
        return path(name);
    }

    // Gives the folder's path.
    QString writeAll(const QString& folder, const QMap<QString, QByteArray>& files) const {
        for (const auto& [name, text] : files.asKeyValueRange())
            write(folder + '/' + name, text);
        return path(folder);
    }

private:
    QTemporaryDir folder_{QDir::tempPath() + "/پاسخ های من-XXXXXX"};
};

// Not under Wine or an old kernel.
inline bool canConfine() {
    try {
        judge::Sandbox().require(judge::Language::Executable);
        return true;
    } catch (const judge::NotConfined&) {
        return false;
    }
}

inline judge::Run runAlone(const QString& program, const std::string& input = {}) {
    return judge::Sandbox().prepare({program}, {})->run({input});
}

inline problems::Task settingsFor(problems::ProblemKind problem, int cases = 60) {
    problems::Task settings;
    settings.problem = problem;
    settings.cases = cases;
    static const bool isOpen = !canConfine();
    settings.allowsUnconfined = isOpen;
    return settings;
}

inline judge::Report check(const QStringList& command, const problems::Task& task) {
    return judge::check(command, makerOf(task), task);
}

inline std::vector<judge::Report> rowsOf(const QString& path, const problems::Task& task) {
    std::vector<judge::Report> rows;
    judge::checkSubmissions({path}, makerOf(task), task, {}, {},
                            [&](const judge::Report& row) { rows.push_back(row); });
    return rows;
}

inline QStringList verdictsOf(const std::vector<judge::Report>& rows) {
    QStringList verdicts;
    for (const judge::Report& row : rows)
        verdicts << row.name + ' ' + nameOf(row.verdict);
    return verdicts;
}

// Of the rows that are programs, as "ali.py 100".
inline QStringList marksOf(const std::vector<judge::Report>& rows) {
    QStringList marks;
    for (const judge::Report& row : rows) {
        if (row.verdict != judge::Verdict::Skipped)
            marks << row.name + ' ' + (row.mark ? QString::number(*row.mark) : "none");
    }
    return marks;
}

inline problems::Task taskOn(const QString& pack) {
    problems::Task task = settingsFor(problems::ProblemKind::Custom);
    task.pack = pack;
    return task;
}

inline QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const judge::Error& error) {
        return error.what();
    }
    return "no error";
}

inline QStringList mistakesIn(const judge::Report& report) {
    QStringList mistakes;
    for (const judge::Fault& fault : report.faults)
        mistakes << QString::fromStdString(fault.mistake.text());
    return mistakes;
}

inline QString allSaidIn(const judge::Report& report) {
    std::string text = report.mistakes() + '\n' + core::textOf(report.notes);
    for (const judge::Fault& fault : report.faults)
        text += '\n' + fault.details() + '\n' + fault.failed.input;
    return QString::fromStdString(text);
}

} // namespace mohreh::test
