#include "judge/package/pack_writer.h"

#include "io/file_tree.h"
#include "judge/case_list.h"
#include "judge/error.h"
#include "judge/run/sandbox.h"

#include <QDir>
#include <QScopeGuard>

namespace mohreh::judge {
namespace {

std::pair<QString, QString> namesOfCase(PackLayout layout, int number) {
    const QString plain = QString::number(number);
    const QString padded = plain.rightJustified(2, '0');
    if (layout == PackLayout::Quera)
        return {"in/input" + plain + ".txt", "out/output" + plain + ".txt"};
    if (layout == PackLayout::InOut)
        return {plain + ".in", plain + ".out"};
    return {padded, padded + ".a"};
}

void prepareFolder(const QDir& pack, PackLayout layout) {
    for (const QString& part :
         layout == PackLayout::Quera ? QStringList{"in", "out"} : QStringList{"."}) {
        const QString path = QDir::cleanPath(pack.filePath(part));
        if (!QDir().mkpath(path))
            throw Error(path, core::tr("the folder cannot be made"));
        if (!QDir(path).isEmpty())
            throw Error(path, core::tr("there are files here already; choose an empty folder"));
    }
}

void writeText(const QString& path, const std::string& text) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(text.data(), std::ssize(text)) != std::ssize(text) || !file.flush())
        throw Error(path, {core::tr("cannot be saved: {0}"), file.errorString().toStdString()});
}

} // namespace

int writePack(const ProblemMaker& makeProblem, const Settings& settings, const QString& path,
              PackLayout layout, const std::stop_token& stop, const core::Progress& progress) {
    const bool isZip = io::isZipName(path) && !QFileInfo(path).isDir();
    if (isZip && QFileInfo::exists(path))
        throw Error(path, core::tr("there is such a file already; choose another name"));
    const QTemporaryDir forZip;
    if (isZip && !forZip.isValid())
        throw Error({core::tr("a temporary folder cannot be made: {0}"),
                     forZip.errorString().toStdString()});
    const QDir folder(isZip ? forZip.path() : path);
    QStringList written;
    auto undo = qScopeGuard([&] {
        for (const QString& name : written)
            QFile::remove(folder.filePath(name));
    });
    try {
        Sandbox sandbox(Sandbox::Refuses::OtherPeoples, {}, stop);
        const std::unique_ptr<Problem> problem = makeProblem(sandbox, stop);
        CaseList cases(*problem, {}, settings, stop);
        prepareFolder(folder, layout);
        for (int index = 0; const std::optional<Case> test = cases.at(index); ++index) {
            const auto [input, answer] = namesOfCase(layout, index + 1);
            writeText(folder.filePath(written.emplace_back(input)), test->input);
            writeText(folder.filePath(written.emplace_back(answer)), test->expected);
            if (progress)
                progress((index + 1.0) / cases.count());
        }
    } catch (const core::Cancelled&) {
        return 0;
    }
    if (isZip)
        io::writeZip(path, folder.path(), written);
    undo.dismiss();
    return static_cast<int>(written.size() / 2);
}

} // namespace mohreh::judge
