#include "engines/batch/folder_solver.h"

#include "engines/batch/stored_results.h"
#include "engines/wall/wall_advisor.h"
#include "io/files.h"
#include "io/reports.h"
#include "wall/game_text.h"
#include "wall/neighbours.h"

#include <QCollator>
#include <QDir>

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

// `report` gets the row whenever it changes.
void solveFile(const core::FolderEntry& file, const FolderTask& task,
               const wall::Neighbours& neighbours, const std::stop_token& stop,
               const std::function<void(const FolderRow&)>& report) {
    FolderRow row{QString::fromStdString(file.name), Phase::Running};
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
    row.solution = wall::solve(game.start, row.rules, limits, stop, [&](const auto& status) {
        row.solution = {status, {}};
        report(row);
    });
    row.wall = std::move(game.start);
    row.phase = stop.stop_requested() ? Phase::Cancelled : Phase::Done;
    report(row);
}

} // namespace

void FolderSolver::start(const FolderTask& task) {
    run([this, task](const Job::Context& context) {
        const auto files = filesIn(io::pathAsMeant(task.folder));
        FolderRows waiting;
        waiting.reserve(files.size());
        for (const core::FolderEntry& file : files)
            waiting.emplace_back(FolderRow{QString::fromStdString(file.name)});
        context.deliver([this, waiting] {
            rows_ = waiting;
            resultsChanged();
        });
        const wall::Neighbours neighbours = wallsAmong(files, context.progressOrCancel());
        for (int index = 0; index < std::ssize(files); ++index) {
            context.progressOrCancel()(index / static_cast<double>(files.size()));
            solveFile(files[index], task, neighbours, context.stop(), [&](const FolderRow& row) {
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
            if (row->isFinished())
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
