#include "engines/batch/folder_job.h"

#include "core/input_error.h"
#include "engines/batch/stored_results.h"
#include "engines/exports.h"
#include "engines/files.h"
#include "engines/reports.h"
#include "engines/wall/wall_advisor.h"
#include "wall/game_text.h"

#include <QCollator>
#include <QDir>

#include <fmt/core.h>

namespace mohreh::engines {
namespace {

std::string csvLine(const FolderRow& row) {
    if (row.phase == JobPhase::Failed)
        return fmt::format("{},,,,,,,{}\r\n", csvText(row.name), csvText(row.failure));
    const wall::Solution& found = row.solution;
    std::string moves;
    for (const auto [moveRow, column] : found.moves)
        moves += fmt::format("{}[{},{}]", moves.empty() ? "" : ",", moveRow, column);
    return fmt::format("{},{},{},{},{},{:.3f},\"[{}]\",\r\n", csvText(row.name),
                       wall::nameOf(row.rules), found.score, found.optimal(), found.bound,
                       found.seconds, moves);
}

std::string jsonLineOf(const FolderRow& row) {
    if (row.phase == JobPhase::Failed)
        return jsonLine({{"file", row.name}, {"error", row.failure}});
    return jsonLine(jsonOf(row.solution, row.name, row.rules));
}

} // namespace

FolderJob::FolderJob(QObject* parent) : WorkspacePart(parent) {
    connect(this, &FolderJob::started, this, &FolderJob::touched);
    connect(this, &FolderJob::rowChanged, this, &FolderJob::touched);
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& cause) {
        emit noticed({Notice::Kind::Refusal, cause});
        finish();
    });
}

void FolderJob::start(FolderTask task) {
    task.folder = pathAsMeant(task.folder);
    QStringList names =
        task.folder.isEmpty() ? QStringList() : QDir(task.folder).entryList(QDir::Files);
    if (names.isEmpty()) {
        const QString why = QFileInfo(task.folder).isDir() ? tr("%1: this folder holds no files")
                                                           : tr("%1: there is no such folder");
        return emit noticed({Notice::Kind::Refusal, why.arg(task.folder)});
    }
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::sort(names.begin(), names.end(), order);
    rows_.assign(names.size(), {});
    for (int index = 0; index < names.size(); ++index)
        rows_[index].name = names[index];
    running_ = true;
    emit started(names);
    task_.start([this, task, names](const BackgroundTask::Link& link) {
        for (int index = 0; index < names.size() && !link.stop().stop_requested(); ++index)
            solveFile(task, index, names[index], link);
        link.deliver([this] { finish(); });
    });
}

void FolderJob::finish() {
    running_ = false;
    emit finished();
}

PartFolder::Writer FolderJob::stored() const {
    return [rows = rows_](PartFolder&) { return storedForm(rows); };
}

void FolderJob::resume(const QJsonObject& state, const PartFolder& /*folder*/) {
    rows_ = folderRowsIn(state);
}

void FolderJob::announce() {
    QStringList names;
    for (const FolderRow& row : rows_)
        names << row.name;
    emit started(names);
    for (int index = 0; index < names.size(); ++index) {
        if (rows_[index].phase != JobPhase::Idle)
            emit rowChanged(index, rows_[index]);
    }
    if (!running_)
        emit finished();
}

void FolderJob::solveFile(const FolderTask& task, int index, const QString& name,
                          const BackgroundTask::Link& link) {
    FolderRow row;
    row.name = name;
    const auto deliver = [&](JobPhase phase) {
        row.phase = phase;
        link.deliver([this, index, row] { emit rowChanged(index, rows_[index] = row); });
    };
    wall::Game game;
    try {
        game = wall::readGame(readFile(QDir(task.folder).filePath(name)));
    } catch (const core::InputError& error) {
        row.failure = QString::fromStdString(error.describe(name.toStdString()));
        return deliver(JobPhase::Failed);
    }
    row.rules = game.rules.value_or(task.rules);
    wall::SearchLimits limits = windowSearchLimits();
    limits.seconds = task.seconds;
    row.solution = wall::solve(game.start, row.rules, limits, link.stop(), [&](const auto& status) {
        row.solution = {status, {}};
        deliver(JobPhase::Running);
    });
    row.wall = std::move(game.start);
    deliver(link.stop().stop_requested() ? JobPhase::Cancelled : JobPhase::Done);
}

void FolderJob::exportTo(const QString& path, Format format) {
    // The byte order mark tells a spreadsheet that the names are UTF-8.
    std::string text = format == Format::Csv
                           ? "\xEF\xBB\xBF"
                             "file,rules,score,optimal,bound,seconds,moves,error\r\n"
                           : "";
    for (const FolderRow& row : rows_) {
        if (row.phase != JobPhase::Idle && row.phase != JobPhase::Running)
            text += format == Format::Csv ? csvLine(row) : jsonLineOf(row);
    }
    emit noticed(exportFile(path, text));
}

} // namespace mohreh::engines
