#include "engines/check/check_engine.h"

#include "engines/check/program_beside.h"
#include "engines/seeds.h"
#include "io/file_tree.h"
#include "io/files.h"
#include "io/reports.h"

#include <QTemporaryDir>

namespace mohreh::engines {

using problems::WallVariant;

CheckEngine::CheckEngine(const Boards& boards, Workspace& itsWorkspace, QObject* hub)
    : Engine("check", itsWorkspace, hub), boards_(boards) {
    // Whichever has begun last is the one that the tab's bar shows.
    for (Job* job : {runner_->running, marker->marking}) {
        connect(job, &Job::statusChanged, this,
                [this, job, wasRunning = false](const JobStatus& status) mutable {
                    if (status.isRunning() && !wasRunning)
                        isClassLatest_ = job == marker->marking;
                    wasRunning = status.isRunning();
                });
    }
}

void CheckEngine::resume() {
    marker->open();
    runner_->resume(marker->gradebook, [this] { marker->open(); });
}

CheckView CheckEngine::view() const {
    return {runner_->latest(),
            runner_->running->status(),
            debugger->view(),
            marker->view(),
            isClassLatest_,
            checksBegun_,
            packing_->status(),
            solvingVariant_->status(),
            {}};
}

void CheckEngine::publish() {
    CheckView now = view();
    std::swap(now.news, news_);
    emit viewChanged(now);
}

void CheckEngine::bringToFront() {
    workspace.messages->showTab(objectName());
    update();
}

void CheckEngine::check(const QString& program, problems::Task task) {
    const QStringList command = io::commandIn(program);
    task.pack = io::pathAsMeant(task.pack);
    if (command.isEmpty() && task.pack.isEmpty())
        return refuse(tr("Choose a program to check."));
    ++checksBegun_;
    isClassLatest_ =
        command.size() == 1 && (QFileInfo(command[0]).isDir() || io::isZipName(command[0]));
    if (isClassLatest_)
        marker->mark(command[0], task);
    else
        runner_->start(command, task);
}

void CheckEngine::checkAgain(bool allowsUnconfined) {
    if (isClassLatest_)
        marker->repeat(allowsUnconfined);
    else
        runner_->repeat(allowsUnconfined);
}

void CheckEngine::checkAnswer(const QString& typed, const problems::Task& task) {
    ++checksBegun_;
    isClassLatest_ = false;
    runner_->checkAnswer(typed, task);
}

void CheckEngine::showCase(const problems::Task& task, const judge::Fault& fault, int caseNumber) {
    showFailedCase(boards_, task, fault, caseNumber);
}

void CheckEngine::playBeside(const QString& program, const problems::Task& task,
                             const judge::Fault& fault, int caseNumber) {
    const bool isOthello = task.problem == problems::ProblemKind::Othello;
    (isOthello ? boards_.besideOthello : boards_.besideChess)
        ->setProgram(io::commandIn(program).value(0));
    workspace.messages->showTab(isOthello ? "othello" : "chess");
    if (!fault.failed.input.empty())
        showCase(task, fault, caseNumber);
}

void CheckEngine::exportMarks(const Shared<ClassSheet>& sheet, const QString& path) {
    exportFile(path, [sheet](const Job::Context&) { return io::csvFile(csvOf(sheet->run)); });
}

void CheckEngine::exportFeedback(const Shared<ClassSheet>& sheet, const QString& folder,
                                 const FeedbackForm& form) {
    exporting->add([=, this](const Job::Context& context) {
        const QString made = writeFeedback(sheet->run, folder, form, context.progressOrCancel());
        context.deliver([this, made] {
            tell(tr("Each student’s feedback is in %1").arg(QDir::toNativeSeparators(made)));
        });
    });
}

// A zip is made elsewhere, so that any old one stays whole until the new one is.
void CheckEngine::exportPack(const QString& path, const problems::Task& task,
                             judge::PackLayout layout) {
    packing_->start([=, this](const Job::Context& context) {
        const QTemporaryDir scratch;
        const bool isZip = io::isZipName(path) && !QFileInfo(path).isDir() && scratch.isValid();
        const QString made = isZip ? scratch.filePath("pack.zip") : path;
        const int cases =
            judge::writePack(makerOf(task), task, made, layout, context.stop(), context.progress());
        if (cases == 0)
            return;
        const QString news = tr("The pack is written. Cases: %1.").arg(cases);
        if (!isZip)
            return context.deliver([this, news] { tell(news); });
        const std::string bytes = io::openForReading(made)->readAll().toStdString();
        context.deliver([=, this] { writeExport(path, bytes, news); });
    });
}

void CheckEngine::cancelAll() {
    for (Job* job : {runner_->running, marker->marking, packing_, solvingVariant_})
        job->cancel();
}

void CheckEngine::openProgram(const QString& path) {
    news_.program = path;
    workspace.messages->addRecentFile(path);
    bringToFront();
}

void CheckEngine::openExample(const QString& name) {
    const QDir folder(workspace.sharedPath("examples/" + name));
    exporting->add([this, name, folder](const Job::Context& context) {
        folder.mkpath(".");
        for (const QFileInfo& file : QDir(":/examples/" + name).entryInfoList()) {
            const QString copy = folder.filePath(file.fileName());
            if (!QFileInfo::exists(copy))
                io::namingErrors(copy, [&] { io::writeFile(copy, io::readFile(file.filePath())); });
        }
        context.deliver([this, path = folder.path()] {
            news_.exampleFolder = path;
            bringToFront();
        });
    });
}

void CheckEngine::offerVariant(const WallVariant& variant) {
    news_.variant = variant;
    bringToFront();
}

void CheckEngine::makeFreshVariant() {
    solvingVariant_->start([this](const Job::Context& context) {
        const auto variant = problems::freshVariant(freshSeed(), context.stop());
        context.deliver([this, variant] { offerVariant(variant); });
    });
}

void CheckEngine::openVariant(const QString& path) {
    solvingVariant_->start([this, path](const Job::Context& context) {
        const auto variant = io::namingErrors(
            io::fileNameOf(path), [&] { return problems::readVariant(io::readFile(path)); });
        context.deliver([this, variant] { offerVariant(variant); });
    });
}

void CheckEngine::assessVariant(const WallVariant& variant) {
    solvingVariant_->start([this, variant](const Job::Context& context) {
        const problems::VariantKey key = problems::keyOf(variant, context.stop());
        context.deliver([this, variant, key] {
            news_.assessment = {variant, key.warnings};
            update();
        });
    });
}

void CheckEngine::exportKey(const QString& path, const WallVariant& variant,
                            const KeyWriter& write) {
    exportFile(path, [=](const Job::Context& context) {
        return write(problems::keyOf(variant, context.stop()));
    });
}

} // namespace mohreh::engines
