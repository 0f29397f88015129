#pragma once

#include "engines/background_task.h"
#include "engines/workspace/part.h"
#include "judge/checker.h"

namespace mohreh::engines {

struct CheckState {
    judge::ProblemKind problem = judge::ProblemKind::Othello;
    std::optional<double> progress; // while it runs
    std::vector<judge::Submission> rows;
    bool isFolder = false;
    QString error;            // which is never a verdict
    bool interrupted = false; // with rows missing
};

// Checks a person's program, or a folder of them, in the background.
class CheckJob : public WorkspacePart {
    Q_OBJECT

public:
    explicit CheckJob(QObject* parent);

    // `program` is a file, a folder or a command line. None, with a pack, stands for our own
    // engines.
    void start(QString program, judge::Settings settings);
    void exportPack(const QString& folder, const judge::Settings& settings);
    void exportCsv(const QString& path);
    void cancel() { task_.cancel(); }

    PartFolder::Writer stored() const override;
    void resume(const QJsonObject& state, const PartFolder& folder) override;
    void announce() override { emit changed(state_); }

signals:
    void changed(const mohreh::engines::CheckState& state);

private:
    void run(const std::function<void(const BackgroundTask::Link&, const core::Progress&)>& work);

    CheckState state_;
    BackgroundTask task_{this};
};

// A row for each submission, under a row of titles.
std::string csvOf(const std::vector<judge::Submission>& rows);
const char* verdictOf(const judge::Submission& row);

} // namespace mohreh::engines
