#pragma once

#include "io/guarded_database.h"
#include "problems/class_run.h"

#include <QDir>

namespace mohreh::engines {

struct RunSummary {
    qint64 id;
    QDateTime began;
    QString title;
};

// Every run of a class, with its problems, its settings and the files as they were judged. Any
// thread may call it. Each call is one transaction, and throws io::Error.
class Gradebook {
public:
    // `home` is the folder for all that is stored.
    explicit Gradebook(const QDir& home);

    // The newest first.
    std::vector<RunSummary> runs();
    // None if it has been deleted. Its rows have no files.
    std::optional<problems::ClassRun> load(qint64 id);
    judge::KeptFiles filesOf(qint64 row);

    // Gives an id to the run, the problem and each row that has none. A row that has one takes the
    // place of the old one, which loses its files.
    void addRows(problems::ClassRun& run, problems::MarkedProblem& problem,
                 const std::vector<judge::ClassRow*>& rows);
    // A run that the workspace held before there was a gradebook. `origin` keeps it from coming
    // twice.
    void addEarlierRun(problems::ClassRun run, std::vector<judge::ClassRow> rows,
                       const QString& origin);
    void putRow(const judge::ClassRow& row);
    void setNotes(qint64 problem, const std::vector<core::Message>& notes);
    void setOverride(qint64 problem, const QString& student,
                     const std::optional<problems::Override>& given);
    void setRule(qint64 run, judge::AttemptRule rule);
    void remove(qint64 run);

    void backUp();
    QString takeRecovery() { return file_.takeRecovery(); }

private:
    io::GuardedDatabase file_;
};

} // namespace mohreh::engines
