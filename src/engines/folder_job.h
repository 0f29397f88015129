#pragma once

#include "engines/notice.h"
#include "engines/part_job.h"

namespace mohreh::engines {

struct FolderTask {
    QString folder;
    wall::Rules rules = wall::Rules::Olympiad; // for files that name none
    double seconds = 10;                       // for each wall
};

struct FolderRow {
    QString name;
    JobPhase phase = JobPhase::Idle; // Done: it had its time, or was proven
    wall::Wall wall;
    wall::Rules rules = wall::Rules::Olympiad;
    wall::Solution solution;
    QString failure;
};

// Solves every file of a folder in turn. One that is not a wall gets its reason, and is skipped.
class FolderJob : public QObject {
    Q_OBJECT

public:
    enum class Format { Csv, JsonLines };

    explicit FolderJob(QObject* parent);

    void start(const FolderTask& task);
    void cancel() { task_.cancel(); }
    void exportTo(const QString& path, Format format);

signals:
    void started(const QStringList& names);
    void rowChanged(int index, const mohreh::engines::FolderRow& row);
    void finished();
    void noticed(const mohreh::engines::Notice& notice);

private:
    void solveFile(const FolderTask& task, int index, const QString& name,
                   const BackgroundTask::Link& link);

    std::vector<FolderRow> rows_;
    BackgroundTask task_{this};
};

} // namespace mohreh::engines
