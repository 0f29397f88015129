#include "cli/othello_input.h"

#include "cli/command.h"
#include "cli/console.h"
#include "io/game_files.h"

#include <QDir>

namespace mohreh::cli {
namespace {

struct Interrupted {};

int readFile(const Arguments& arguments, const QString& file, const GameUse& use) {
    const core::EncodingChoice encoding = encodingOf(arguments, file);
    int code = exitDone;
    int number = 0;
    const auto tell = [&](const core::InputError& note) {
        complain(note.describe(sourceName(file).toStdString()));
    };
    const auto refuse = [&](const core::InputError& error) {
        tell(error);
        code = exitBadInput;
    };
    const auto take = [&](othello::Record&& record) {
        try {
            ++number;
            if (!use(record))
                throw Interrupted();
        } catch (const core::InputError& error) {
            refuse({0, fmt::format("game {}: {}", number, error.what())});
        }
    };
    const auto skip = [&](const core::InputError& error) {
        ++number;
        refuse(error);
    };
    try {
        withBytes(file, [&](const core::LineReader::Source& source) {
            othello::readRecords(
                source, {take, skip, tell},
                [&] {
                    return file == "-" ? othello::WthorNames()
                                       : io::wthorNamesIn(QFileInfo(file).path());
                },
                encoding);
        });
    } catch (const Interrupted&) {
        return exitInterrupted;
    }
    return code;
}

bool holdsWthorNames(const QString& file) {
    QFile opened(file);
    return opened.open(QIODevice::ReadOnly) &&
           othello::isWthorNames(opened.read(othello::wthorHeaderBytes).toStdString());
}

int readFolder(const Arguments& arguments, const QDir& folder, const GameUse& use) {
    const auto entries = core::listFolder(folder.filesystemPath());
    if (entries.empty())
        throw core::InputError(0, "there is no game here");
    int code = exitDone;
    for (const core::FolderEntry& entry : entries) {
        const QString file = folder.filePath(QString::fromStdString(entry.name));
        try {
            if (!entry.isFile || !entry.nameIsUtf8)
                throw Failure(file.toStdString() + ": this is no ordinary file with a UTF-8 name");
            if (!holdsWthorNames(file))
                code = std::max(code, readFile(arguments, file, use));
        } catch (const UsageError&) {
            throw;
        } catch (const Failure& failure) {
            complain(failure.what());
            code = exitBadInput;
        }
        if (code == exitInterrupted)
            break;
    }
    return code;
}

} // namespace

int forEachGame(const Arguments& arguments, const GameUse& use) {
    const QString path = arguments.file();
    if (path == "-" || !QFileInfo(path).isDir())
        return readFile(arguments, path, use);
    try {
        return readFolder(arguments, path, use);
    } catch (const core::InputError& error) {
        throw Failure(error.describe(path.toStdString()));
    }
}

} // namespace mohreh::cli
