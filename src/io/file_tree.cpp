#include "io/file_tree.h"

#include "core/folder.h"
#include "core/input_error.h"
#include "core/progress.h"
#include "io/errors.h"

#include <QDir>

namespace mohreh::io {
namespace {

constexpr int mostDepth = 12;
constexpr int mostZipsInZips = 3; // so that a zip that holds itself soon ends

core::Message emptyFolder() {
    return core::tr("this folder is empty");
}

} // namespace

bool isZipName(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

FileTree::FileTree(const QString& path, std::stop_token stop, FolderFilter whyLeftOut,
                   core::EncodingChoice encoding)
    : root_(path), stop_(std::move(stop)), filter_(std::move(whyLeftOut)),
      encoding_(std::move(encoding)) {
    if (QFileInfo(path).isFile())
        addOutermostZip(path, {});
    else
        addFolder(path, {}, 0);
    std::ranges::stable_sort(files_, {}, &UnpackedFile::name);
}

core::Message FileTree::whyLeftOut(const QString& folderName) const {
    if (folderName.startsWith('.') && folderName != "." && folderName != "..")
        return core::tr("this is a hidden folder");
    return filter_ ? filter_(folderName) : core::Message();
}

void FileTree::addFolder(const QString& path, const QString& prefix, int depth) {
    std::vector<core::FolderEntry> entries;
    try {
        entries = core::listFolder(QDir(path).filesystemPath());
    } catch (const core::InputError& error) {
        if (prefix.isEmpty())
            throw Error(path, core::Message::untranslated(error.what()));
        return addFile({prefix.chopped(1), {}, core::Message::untranslated(error.what())});
    }
    if (entries.empty() && !prefix.isEmpty())
        addFile({prefix.chopped(1), {}, emptyFolder()});
    const QString root = QDir(root_).absolutePath();
    for (const core::FolderEntry& entry : entries) {
        const QString ownName = QString::fromStdString(entry.name);
        const QString name = prefix + ownName;
        const QFileInfo file(entry.path);
        if (!entry.nameIsUtf8)
            addFile({name, {}, core::tr("its name is not UTF-8; rename it")});
        else if (entry.isFolder && !whyLeftOut(ownName).empty())
            addFile({name, {}, whyLeftOut(ownName)});
        else if (entry.isFolder && depth >= mostDepth)
            addFile({name, {}, core::tr("this folder lies too deep")});
        else if (entry.isFolder)
            addFolder(file.filePath(), name + '/', depth + 1);
        else if (!entry.isFile || !file.isReadable())
            addFile({name, {}, core::tr("this is no ordinary file, or it cannot be read")});
        else
            addFile({name, QDir::cleanPath(file.absoluteFilePath()), {}, root});
    }
}

void FileTree::addFile(const UnpackedFile& file) {
    if (stop_.stop_requested())
        throw core::Cancelled();
    if (++filesInFolders_ > Room::mostFiles)
        throw Error(root_,
                    {core::tr("it holds more than the limit of {0} files"), Room::mostFiles});
    if (file.path.isEmpty() || !isZipName(file.name))
        return files_.push_back(file);
    try {
        addOutermostZip(file.path, file.name + '/');
    } catch (const Error& error) {
        files_.push_back({file.name, {}, error.message});
    }
}

// The smallest come first, so that one student's large zip does not take the room of the others.
void FileTree::addOutermostZip(const QString& path, const QString& prefix) {
    Room room;
    InnerZips inner;
    addZip(path, prefix, 0, room, inner);
    while (!inner.empty()) {
        const InnerZip zip = inner.extract(inner.begin()).mapped();
        try {
            addZip(zip.file.path, zip.file.name + '/', zip.depth, room, inner);
        } catch (const Error& error) {
            files_.push_back({zip.file.name, {}, error.message});
        }
    }
}

void FileTree::addZip(const QString& path, const QString& prefix, int depth, Room& room,
                      InnerZips& inner) {
    if (!unpacked_.isValid())
        throw Error({core::tr("a temporary folder cannot be made: {0}"),
                     unpacked_.errorString().toStdString()});
    const QString folder = unpacked_.filePath(QString::number(++zips_));
    std::vector<UnpackedFile> files =
        unpackZip(path, prefix.isEmpty() ? path : prefix.chopped(1), folder, room, stop_,
                  std::bind_front(&FileTree::whyLeftOut, this), encoding_);
    std::erase_if(files, [](const UnpackedFile& file) {
        return core::isLeftByFileManager(file.name.section('/', -1).toStdString());
    });
    if (files.empty() && !prefix.isEmpty())
        files_.push_back({prefix.chopped(1), {}, emptyFolder()});
    std::ranges::stable_sort(files, {}, &UnpackedFile::name);
    for (auto entry = files.begin(); entry != files.end(); ++entry) {
        UnpackedFile file = *entry;
        file.name.prepend(prefix);
        if (file.name.endsWith('/')) {
            if (entry + 1 == files.end() || !entry[1].name.startsWith(entry->name))
                files_.push_back({file.name.chopped(1), {}, emptyFolder()});
        } else if (!file.path.isEmpty() && isZipName(file.name) && depth < mostZipsInZips) {
            inner.insert({unpackedSizeOf(file.path), {file, depth + 1}});
        } else {
            files_.push_back(file);
        }
    }
}

} // namespace mohreh::io
