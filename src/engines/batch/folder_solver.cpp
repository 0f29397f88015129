#include "engines/batch/folder_solver.h"

#include "engines/batch/stored_results.h"
#include "engines/wall/wall_advisor.h"
#include "io/files.h"
#include "io/record_table.h"
#include "io/reports.h"
#include "wall/game_text.h"
#include "wall/neighbours.h"

#include <QCollator>
#include <QDir>
#include <QHash>

#include <fmt/format.h>

namespace mohreh::engines {
namespace {

using Phase = JobStatus::Phase;

std::string csvLine(const FolderRow& row) {
    if (row.phase == Phase::Failed)
        return fmt::format("{},,,,,,,{}\r\n", io::csvText(row.name), io::csvText(row.failure));
    const wall::Solution& found = row.solution;
    std::string moves;
    for (const auto [moveRow, column] : found.moves)
        moves += fmt::format("{}[{},{}]", moves.empty() ? "" : ",", moveRow, column);
    return fmt::format("{},{},{},{},{},{:.3f},\"[{}]\",\r\n", io::csvText(row.name),
                       wall::nameOf(row.rules), found.score, found.optimal(), found.bound,
                       found.seconds, moves);
}

std::string jsonLineOf(const FolderRow& row) {
    if (row.phase == Phase::Failed)
        return io::jsonLine({{"file", row.name}, {"error", row.failure}});
    return io::jsonLine(io::jsonOf(row.solution, row.name, row.rules));
}

// With numbers in their order: wall2 before wall10.
std::vector<core::FolderEntry> filesIn(const QString& folder) {
    if (!QFileInfo(folder).isDir())
        throw std::runtime_error(
            FolderSolver::tr("%1: there is no such folder").arg(folder).toStdString());
    auto files =
        io::namingErrors(folder, [&] { return core::listFolder(QDir(folder).filesystemPath()); });
    if (files.empty())
        throw std::runtime_error(
            FolderSolver::tr("%1: this folder holds no files").arg(folder).toStdString());
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::stable_sort(files, order, [](const core::FolderEntry& file) {
        return QString::fromStdString(file.name);
    });
    return files;
}

io::RecordTable recordsIn(const QString& path) {
    if (path.isEmpty())
        return {};
    return io::namingErrors(
        path, [&] { return io::RecordTable(io::readAll(*io::openForReading(path))); });
}

wall::Neighbours wallsAmong(const std::vector<core::FolderEntry>& files,
                            const core::Progress& progress) {
    wall::Neighbours walls;
    for (const core::FolderEntry& file : files) {
        progress(0);
        try {
            walls.add(wall::readGame(io::readAll(*io::openForReading(file))));
        } catch (const core::InputError&) {
            continue; // its own row will say why
        }
    }
    return walls;
}

// Until its turn a row holds the last run's wall and line, so that a cancelled run loses none.
FolderRows waitingRows(const std::vector<core::FolderEntry>& files, const FolderRows& lastRun,
                       const io::RecordTable& records) {
    QHash<QString, const FolderRow*> lastRows;
    for (const Shared<FolderRow>& row : lastRun)
        lastRows.insert(row->name, &*row);
    FolderRows rows;
    rows.reserve(files.size());
    for (const core::FolderEntry& file : files) {
        FolderRow row{QString::fromStdString(file.name)};
        if (const FolderRow* last = lastRows.value(row.name))
            row = {row.name, Phase::Idle, last->wall, last->rules, last->solution};
        row.record = records.recordOf(file.name);
        rows.emplace_back(std::move(row));
    }
    return rows;
}

// `report` gets the row whenever it changes.
void solveFile(const core::FolderEntry& file, const FolderRow& waiting, const FolderTask& task,
               const wall::Neighbours& neighbours, const std::stop_token& stop,
               const std::function<void(const FolderRow&)>& report) {
    FolderRow row{QString::fromStdString(file.name), Phase::Running};
    row.record = waiting.record;
    wall::SavedGame game;
    try {
        const auto note = [&](const core::InputError& remark) {
            row.note += (row.note.isEmpty() ? "" : "; ") + io::describe(remark, row.name);
        };
        game = wall::readGame(io::readAll(*io::openForReading(file)), note,
                              {.tell = [&](const auto& assumed) { note(assumed.note()); }});
        neighbours.check(game, note);
    } catch (const core::InputError& error) {
        return report(
            {.name = row.name, .phase = Phase::Failed, .failure = io::describe(error, row.name)});
    }
    row.rules = game.rules.value_or(task.rules);
    wall::SearchLimits limits = windowSearchLimits();
    limits.seconds = task.seconds;
    row.wall = std::move(game.start);
    std::vector<std::vector<wall::Cell>> known{game.moves};
    const bool isSameTask =
        waiting.wall == row.wall && waiting.rules == row.rules && !waiting.solution.moves.empty();
    if (isSameTask)
        known.push_back(waiting.solution.moves);
    const auto take = [&](const wall::Solution& found) {
        row.solution = found;
        if (isSameTask) { // the line is the work of every run
            row.solution.bound = std::min(found.bound, waiting.solution.bound);
            row.solution.seconds += waiting.solution.seconds;
            row.solution.nodes += waiting.solution.nodes;
        }
    };
    if (isSameTask && waiting.solution.optimal()) {
        row.solution = waiting.solution;
    } else {
        take(wall::improve(row.wall, row.rules, known, limits, stop,
                           [&](const wall::Solution& soFar) {
                               take(soFar);
                               report(row);
                           }));
    }
    row.phase = stop.stop_requested() ? Phase::Cancelled : Phase::Done;
    report(row);
}

} // namespace

void FolderSolver::start(const FolderTask& task) {
    run([this, task, lastRun = task.goesOn ? rows_ : FolderRows()](const Job::Context& context) {
        const QString folder = io::pathAsMeant(task.folder);
        const QString recordsPath =
            task.records.isEmpty() ? QString() : io::pathAsMeant(task.records);
        const io::RecordTable records = recordsIn(recordsPath);
        auto files = filesIn(folder);
        std::erase_if(files, [&](const core::FolderEntry& file) {
            return QFileInfo(QDir(folder), QString::fromStdString(file.name)) ==
                   QFileInfo(recordsPath);
        });
        const auto hasRecord = [&](const auto& file) {
            return records.recordOf(file.name).has_value();
        };
        if (!recordsPath.isEmpty() && std::ranges::none_of(files, hasRecord))
            throw std::runtime_error(tr("%1: its first column names no wall in this folder")
                                         .arg(recordsPath)
                                         .toStdString());
        const FolderRows waiting = waitingRows(files, lastRun, records);
        context.deliver([this, waiting] {
            rows_ = waiting;
            resultsChanged();
        });
        const wall::Neighbours neighbours = wallsAmong(files, context.progressOrCancel());
        for (int index = 0; index < std::ssize(files); ++index) {
            context.progressOrCancel()(index / static_cast<double>(files.size()));
            solveFile(files[index], *waiting[index], task, neighbours, context.stop(),
                      [&](const FolderRow& row) {
                          context.deliver([this, index, row] { setRow(index, row); });
                      });
        }
    });
}

void FolderSolver::setRow(int index, const FolderRow& row) {
    rows_[index] = row;
    resultsChanged();
}

void FolderSolver::exportTo(const QString& path, Format format) {
    engine.exportFile(path, [rows = rows_, format](const Job::Context&) {
        std::string text;
        if (format == Format::Csv)
            text = io::csvFile(
                tr("file,rules,score,optimal,bound,seconds,moves,error").toStdString() + "\r\n");
        for (const Shared<FolderRow>& row : rows) {
            if (row->hasResult())
                text += format == Format::Csv ? csvLine(*row) : jsonLineOf(*row);
        }
        return text;
    });
}

void FolderSolver::resume() {
    resumeWith([this](JsonValue state) {
        return [this, rows = folderRowsIn(state)] {
            if (!hasRun())
                rows_ = rows;
        };
    });
}

StateFolder::Writer FolderSolver::stored() const {
    return [rows = rows_](StateFolder&) { return storedForm(rows); };
}

} // namespace mohreh::engines
