#include "engines/check/check_engine.h"

#include "engines/seeds.h"
#include "io/file_tree.h"
#include "io/files.h"
#include "io/reports.h"
#include "judge/mark_sheet.h"

#include <QTemporaryDir>

namespace mohreh::engines {

using problems::WallVariant;

CheckEngine::CheckEngine(const Boards& boards, Workspace& itsWorkspace, QObject* hub)
    : Engine("check", itsWorkspace, hub), boards_(boards) {}

CheckView CheckEngine::view() const {
    return {runner_->latest(),  runner_->marks(),          runner_->running->status(),
            packing_->status(), solvingVariant_->status(), {}};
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

void CheckEngine::checkAnswer(const QString& typed, const problems::Task& task) {
    runner_->checkAnswer(typed, task);
}

void CheckEngine::showCase(const Shared<CheckResults>& results, const judge::Fault& fault,
                           int caseNumber) {
    showFailedCase(boards_, *results, fault, caseNumber);
}

void CheckEngine::exportMarks(const QString& path) {
    exportFile(path, [marks = runner_->marks()](const Job::Context&) {
        return io::csvFile(judge::csvOf(marks->rows));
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
    for (Job* job : {runner_->running, packing_, solvingVariant_})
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
