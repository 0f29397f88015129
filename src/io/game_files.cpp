#include "io/game_files.h"

#include "core/phrase.h"
#include "io/files.h"
#include "othello/formats/sgf.h"

#include <QDir>
#include <QRegularExpression>

namespace mohreh::io {
namespace {

using core::InputError;
using othello::Collection;

// Adds the games of one file after another to `files`, and notes all that it leaves out.
class GameCollector {
public:
    struct Full {};

    explicit GameCollector(GameFiles& files, core::EncodingChoice encoding = {})
        : files_(files), encoding_(std::move(encoding)) {}

    void addFault(const InputError& error, const QString& name) {
        if (++files_.faultCount <= GameFiles::mostNamed)
            files_.faults << describe(error, name);
    }

    // `folder` may hold the names for a WTHOR file. False if its encoding had to be assumed.
    bool read(const core::LineReader::Source& source, const QString& name, const QString& folder) {
        const auto take = [&](const othello::Record& record) {
            if (files_.games.size() == Collection::mostGames) {
                addFault({0, core::tr("the games past the limit of {0} are left out")
                                 .with(Collection::mostGames)},
                         name);
                throw Full();
            }
            files_.games.add(record);
        };
        const auto skip = [&](const InputError& error) { addFault(error, name); };
        const auto note = [&](const InputError& remark) {
            if (files_.notes.size() < GameFiles::mostNamed)
                files_.notes << describe(remark, name);
        };
        const auto salvage = [&](const othello::Record& start) {
            if (files_.faultCount == 0)
                files_.stopped = start;
        };
        const auto names = [&] {
            if (!names_)
                names_ = folder.isEmpty() ? othello::WthorNames() : wthorNamesIn(folder);
            return *names_;
        };
        bool isUnicode = true;
        const auto noteGuess = [&](const core::AssumedEncoding& assumed) {
            isUnicode = false;
            if (!assumed.isStated)
                note(assumed.note());
        };
        othello::readRecords(source, {take, skip, note, salvage}, names,
                             encoding_.alsoTelling(noteGuess));
        return isUnicode;
    }

    void readInput(const Input& input, const core::Progress& progress) {
        const QString& path = input.file.path;
        if (input.isFolder)
            readFolder(path, progress);
        else
            read(input.open(progress), input.name, path.isEmpty() ? path : QFileInfo(path).path());
    }

    void readFolder(const QString& folder, const core::Progress& progress) {
        const auto entries = core::listFolder(QDir(folder).filesystemPath());
        if (entries.empty())
            throw InputError(0, core::tr("there is no game here"));
        for (double done = 0; const core::FolderEntry& entry : entries) {
            addEntry(entry, folder, [&](double fraction) {
                progress((done + fraction) / static_cast<double>(entries.size()));
            });
            ++done;
        }
    }

    void addEntry(const core::FolderEntry& entry, const QString& folder,
                  const core::Progress& progress) {
        try {
            readEntry(entry, folder, progress);
        } catch (const InputError& error) {
            addFault(error, QString::fromStdString(entry.name));
        }
    }

private:
    void readEntry(const core::FolderEntry& entry, const QString& folder,
                   const core::Progress& progress) {
        const QString name = QString::fromStdString(entry.name);
        if (namesUnfinishedSave(name)) {
            files_.notes << describe(
                {0, core::tr("this is from an unfinished save, and is not read")}, name);
            return;
        }
        const auto file = openForReading(entry);
        if (othello::isWthorNames(file->peek(othello::wthorHeaderBytes).toStdString()))
            return;
        const qint64 size = file->size();
        checkFileSize(size, maxStreamedBytes);
        const auto source = [&] {
            progress(static_cast<double>(file->pos()) / static_cast<double>(size + 1));
            return readSome(*file);
        };
        const int first = files_.games.size();
        const qint64 faultsBefore = files_.faultCount;
        if (read(source, name, folder) && files_.games.size() == first + 1 &&
            files_.faultCount == faultsBefore && entry.nameIsUtf8)
            files_.ownFiles[first] = QDir(folder).absoluteFilePath(name);
    }

    GameFiles& files_;
    core::EncodingChoice encoding_;
    std::optional<othello::WthorNames> names_;
};

} // namespace

othello::WthorNames wthorNamesIn(const QString& folder) {
    othello::WthorNames names;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.jou", "*.trn"}, QDir::Files | QDir::Readable))
        names.add(readFile(file.filePath()));
    return names;
}

bool namesUnfinishedSave(const QString& text) {
    static const QRegularExpression name(R"(\.sgf\.[A-Za-z]{6}(:|$))");
    return text.contains(name);
}

othello::Format formatFor(const QString& path) {
    using othello::Format;
    static const QHash<QString, Format> formats{{"txt", Format::Transcript},
                                                {"in", Format::Judge},
                                                {"obf", Format::Obf},
                                                {"ggf", Format::Ggf}};
    return formats.value(QFileInfo(path).suffix().toLower(), Format::Sgf);
}

GameFilesPtr readGameFiles(const Input& input, const core::Progress& progress) {
    auto files = std::make_shared<GameFiles>();
    files->path = input.file.path;
    GameCollector collector(*files, input.encoding);
    try {
        collector.readInput(input, progress);
    } catch (const InputError& error) {
        collector.addFault(error, input.name);
    } catch (const core::Cancelled&) {
        files->cancelled = true;
    } catch (const GameCollector::Full&) {
        return files;
    }
    return files;
}

GameFilesPtr readAllGames(const QStringList& paths, const QString& text,
                          const std::function<core::EncodingChoice(const QString&)>& encodingOf,
                          const core::Progress& progress) {
    auto files = std::make_shared<GameFiles>();
    const QString pasted = QString::fromStdString(core::tr("The pasted text"));
    const QStringList sources = text.trimmed().isEmpty() ? paths : paths + QStringList{QString()};
    for (double done = 0; const QString& path : sources) {
        const core::Progress share = [&](double fraction) {
            progress((done + std::max(fraction, 0.0)) / static_cast<double>(sources.size()));
        };
        GameCollector collector(*files, path.isEmpty() ? core::EncodingChoice() : encodingOf(path));
        try {
            const Input input = path.isEmpty() ? Input::ofText(text.toStdString(), pasted)
                                               : Input::ofPath(path, share);
            if (input.isFolder || !othello::isWthorNames(input.start()))
                collector.readInput(input, share);
        } catch (const InputError& error) {
            collector.addFault(error, path.isEmpty() ? pasted : fileNameOf(path));
        } catch (const GameCollector::Full&) {
            break;
        }
        ++done;
    }
    return files;
}

GameFilesPtr readFolderEntry(const core::FolderEntry& entry, const QString& folder,
                             const core::Progress& progress) {
    auto files = std::make_shared<GameFiles>();
    try {
        GameCollector(*files).addEntry(entry, folder, progress);
    } catch (const GameCollector::Full&) {
        return files;
    }
    return files;
}

othello::Tree listedTree(const GameFiles& files, int index) {
    try {
        if (files.ownFiles.contains(index) && files.games[index].record.sgf.empty())
            return treeOf(readList(files.ownFiles[index], [](double) {})->games[0].record);
    } catch (const std::runtime_error&) { // it has gone since it was listed
        return treeOf(files.games[index].record);
    }
    return treeOf(files.games[index].record);
}

GameFilesPtr readList(const QString& path, const core::Progress& progress,
                      const core::EncodingChoice& encoding) {
    GameFilesPtr files = namingErrors(fileNameOf(path), [&] {
        Input input = Input::ofPath(path, progress);
        input.encoding = encoding;
        return readGameFiles(input, progress);
    });
    if (files->games.size() == 0 && !files->cancelled) {
        const InputError none(0, core::tr("there is no game here"));
        throw std::runtime_error(
            files->faults.value(0, describe(none, fileNameOf(path))).toStdString());
    }
    return files;
}

othello::Tree readWholeGame(const QString& path) {
    const GameFilesPtr files = readList(path, [](double) {});
    if (const QStringList remarks = files->faults + files->notes; !remarks.isEmpty())
        throw std::runtime_error(remarks.first().toStdString());
    return namingErrors(fileNameOf(path), [&] {
        if (files->games.size() != 1 || !files->games[0].record.cameAsSgf)
            throw InputError(0, core::tr("this is not one game in SGF"));
        return treeOf(files->games[0].record);
    });
}

} // namespace mohreh::io
