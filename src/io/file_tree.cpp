#include "io/file_tree.h"

#include "core/folder.h"
#include "core/input_error.h"
#include "core/progress.h"
#include "io/errors.h"

#include <QDir>

namespace mohreh::io {
namespace {

constexpr int mostDepth = 12;
constexpr int depthOfZip = 4; // so that a zip that holds itself soon ends
constexpr std::size_t mostFiles = 50'000;

core::Message emptyFolder() {
    return core::tr("this folder is empty");
}

} // namespace

bool isZipName(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

FileTree::FileTree(const QString& path, std::stop_token stop)
    : root_(path), stop_(std::move(stop)) {
    if (QFileInfo(path).isFile())
        addZip(path, {}, 0);
    else
        addFolder(path, {}, 0);
    std::ranges::stable_sort(files_, {}, &UnpackedFile::name);
}

void FileTree::addFolder(const QString& path, const QString& prefix, int depth) {
    std::vector<core::FolderEntry> entries;
    try {
        entries = core::listFolder(QDir(path).filesystemPath());
    } catch (const core::InputError& error) {
        if (prefix.isEmpty())
            throw Error(path, core::Message::untranslated(error.what()));
        return addFile({prefix.chopped(1), {}, core::Message::untranslated(error.what())}, depth);
    }
    if (entries.empty() && !prefix.isEmpty())
        addFile({prefix.chopped(1), {}, emptyFolder()}, depth);
    for (const core::FolderEntry& entry : entries) {
        const QString name = prefix + QString::fromStdString(entry.name);
        const QFileInfo file(entry.path);
        if (!entry.nameIsUtf8)
            addFile({name, {}, core::tr("its name is not UTF-8; rename it")}, depth);
        else if (entry.isFolder && entry.name.starts_with('.'))
            addFile({name, {}, core::tr("this is a hidden folder")}, depth);
        else if (entry.isFolder && depth >= mostDepth)
            addFile({name, {}, core::tr("this folder lies too deep")}, depth);
        else if (entry.isFolder)
            addFolder(file.filePath(), name + '/', depth + 1);
        else if (!entry.isFile || !file.isReadable())
            addFile({name, {}, core::tr("this is no ordinary file, or it cannot be read")}, depth);
        else
            addFile({name, file.absoluteFilePath()}, depth);
    }
}

void FileTree::addZip(const QString& path, const QString& prefix, int depth) {
    const QString folder = unpacked_.filePath(QString::number(++zips_));
    if (!unpacked_.isValid())
        throw Error({core::tr("a temporary folder cannot be made: {0}"),
                     unpacked_.errorString().toStdString()});
    std::vector<UnpackedFile> files =
        unpackZip(path, prefix.isEmpty() ? path : prefix.chopped(1), folder, room_, stop_);
    if (files.empty() && !prefix.isEmpty())
        addFile({prefix.chopped(1), {}, emptyFolder()}, depth);
    std::ranges::stable_sort(files, {}, &UnpackedFile::name);
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (!file->name.endsWith('/'))
            addFile({prefix + file->name, file->path, file->whyNot}, depth + depthOfZip);
        else if (file + 1 == files.end() || !file[1].name.startsWith(file->name))
            addFile({prefix + file->name.chopped(1), {}, emptyFolder()}, depth);
    }
}

void FileTree::addFile(const UnpackedFile& file, int depth) {
    if (stop_.stop_requested())
        throw core::Cancelled();
    if (files_.size() >= mostFiles)
        throw Error(root_, {core::tr("it holds more than the limit of {0} files"), mostFiles});
    if (file.path.isEmpty() || !isZipName(file.name) || depth >= mostDepth)
        return files_.push_back(file);
    const qint64 room = room_;
    try {
        addZip(file.path, file.name + '/', depth);
    } catch (const Error& error) {
        if (files_.size() >= mostFiles)
            throw;
        // One student's zip must not use up the room of the others.
        QDir(unpacked_.filePath(QString::number(zips_))).removeRecursively();
        room_ = room;
        files_.push_back({file.name, {}, error.message});
    }
}

} // namespace mohreh::io
