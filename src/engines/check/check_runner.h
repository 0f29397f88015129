#pragma once

#include "engines/batch/batch_engine.h"
#include "judge/package/pack_writer.h"
#include "problems/contests.h"

namespace mohreh::engines {

struct CheckResults {
    problems::ProblemKind problem = problems::ProblemKind::Othello;
    wall::Rand rand = {}; // of the wall's variant
    std::vector<judge::Report> rows = {};
    std::vector<core::Message> notes = {}; // on a class as a whole
    bool isClass = false;
    bool interrupted = false; // or still running
    std::uint64_t delta = wall::problemDelta;
    bool awaitsConsent = false; // to run programs that cannot be confined; it is not stored
};

// Checks a person's program, answer or class, from the worker thread. A fault of the set-up is the
// job's error, and never a verdict.
class CheckRunner : public BatchEngine {
    Q_OBJECT

public:
    CheckRunner(Workspace& workspace, QObject* hub);

    Job* const packing = makeJob();

    // `program` is a file, a folder, a zip or a command line. None, with a pack, stands for our own
    // engines.
    void start(const QString& program, problems::Task settings);
    void checkAnswer(const QString& typed, const problems::Task& settings);
    void exportPack(const QString& path, const problems::Task& settings, judge::PackLayout layout);
    void exportCsv(const QString& path);
    // Puts the example problem's files where a person can edit them, unless they are there.
    void unpackExample(const QString& name);

    void resume() override;
    void publishAll() override { emit changed(results_); }
    StateFolder::Writer stored() const override;

signals:
    void changed(const mohreh::engines::CheckResults& results);
    void exampleUnpacked(const QString& folder);

private:
    void runCheck(const Job::Context& context, const QStringList& command, bool isClass,
                  const problems::Task& settings);
    void addRow(const Job::Context& context, const judge::Report& row);

    QString examples_;
    CheckResults results_;
};

} // namespace mohreh::engines
