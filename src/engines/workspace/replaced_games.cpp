#include "engines/workspace/replaced_games.h"

#include "engines/workspace/state_folder.h"
#include "io/files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <mutex>

namespace mohreh::engines {
namespace {

// A number that rises with each game, the copy's number, perhaps the moves and a summary, and the
// game. All that the menu says is in the name, so that listing them reads no file.
const QRegularExpression& ourNames() {
    static const QRegularExpression names(R"(^(\d{13})-\d+(?:-(\d+)?-(.*))?\.([a-z]+)$)");
    return names;
}

QString asPartOfName(const QString& words) {
    static const QRegularExpression unsafe(R"([\x00-\x1f<>:"/\\|?*\s]+)");
    // The way through UTF-8 replaces half a character that the cut may leave.
    return QString(words.left(48).toUtf8()).replace(unsafe, " ").trimmed();
}

// Earlier releases took the time in milliseconds for the number, and so it goes on from theirs.
QString nextPath(const QString& folder, int copyNumber, const QString& ending) {
    qint64 highest = 0;
    for (QDirIterator files(folder); files.hasNext();) {
        const QString name = files.nextFileInfo().fileName();
        highest = std::max(highest, ourNames().match(name).captured(1).toLongLong());
    }
    return folder + QStringLiteral("/%1-%2").arg(highest + 1, 13, 10, QChar('0')).arg(copyNumber) +
           ending;
}

void writeCopy(const BoardState& game, const QString& path) {
    if (game.isWholeInText())
        return io::writeFile(path, game.text([](double) {}));
    StateFolder(path).write([&](StateFolder& folder) {
        if (game.fitsInText()) // for a person who looks there
            io::writeFile(path + "/game." + QFileInfo(path).suffix(), game.text([](double) {}));
        Json state = game.store(folder);
        state["cursor"] = game.cursor();
        state["unsaved"] = true;
        return state;
    });
}

qint64 sizeOf(const QFileInfo& game) {
    if (!game.isDir())
        return game.size();
    qint64 bytes = 0;
    for (QDirIterator files(game.filePath(), QDir::Files); files.hasNext();)
        bytes += files.nextFileInfo().size();
    return bytes;
}

void remove(const QFileInfo& game) {
    if (game.isDir())
        QDir(game.filePath()).removeRecursively();
    else
        QFile::remove(game.filePath());
}

ReplacedGame describe(const QFileInfo& file, const QRegularExpressionMatch& name) {
    ReplacedGame game{file.filePath(), name.captured(4), file.lastModified(), {}, name.captured(3)};
    if (!name.captured(2).isEmpty())
        game.moveCount = name.captured(2).toInt();
    else if (file.isDir())
        game.summary = ReplacedGames::tr("its opening was cancelled");
    return game;
}

QList<ReplacedGame> listAndTrim(const QString& folder, const core::Progress& progress) {
    struct Total {
        int games = 0;
        qint64 bytes = 0;
    };
    QMap<QString, Total> totals;
    QList<ReplacedGame> games;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList(QDir::Files | QDir::Dirs, QDir::Name | QDir::Reversed)) {
        progress(-1);
        const QRegularExpressionMatch name = ourNames().match(file.fileName());
        if (!name.hasMatch())
            continue;
        Total& total = totals[name.captured(4)];
        total = {total.games + 1, total.bytes + sizeOf(file)};
        const bool fits =
            total.games <= ReplacedGames::mostKept && total.bytes <= ReplacedGames::mostBytes;
        if (!fits && total.games > ReplacedGames::leastKept)
            remove(file);
        // A folder with no state is being written, or else a kill has cut it short.
        else if (!file.isDir() || StateFolder(file.filePath()).holdsState())
            games << describe(file, name);
    }
    return games;
}

} // namespace

ReplacedGames::ReplacedGames(QString folder, int copyNumber, QObject* parent,
                             Job::FailureHandler showFailure)
    : QObject(parent), folder_(std::move(folder)), copyNumber_(copyNumber),
      listing_(new Job(this, std::move(showFailure))) {}

// A copy that is tried again keeps its place.
ReplacedGames::Copy
ReplacedGames::copyNamed(const QString& ending,
                         const std::function<void(const QString&)>& write) const {
    struct Task {
        std::mutex mutex;
        std::function<void(const QString&)> write; // empty once it is done
        QString path;
    };
    const auto task = std::make_shared<Task>();
    task->write = write;
    return [folder = folder_, number = copyNumber_, ending, task] {
        const std::scoped_lock lock(task->mutex);
        if (!task->write)
            return;
        QDir().mkpath(folder); // if this fails, so does the write, which knows the cause
        if (!QFileInfo::exists(task->path))
            task->path = nextPath(folder, number, ending);
        task->write(task->path);
        task->write = nullptr;
    };
}

ReplacedGames::Copy ReplacedGames::copyOf(const BoardStatePtr& state, const QString& gameName,
                                          const QString& file) const {
    const QString summary = asPartOfName(io::fileNameOf(file) + ' ' + state->summary());
    return copyNamed('-' + QString::number(state->moveCount()) + '-' + summary + '.' + gameName,
                     [state](const QString& path) { writeCopy(*state, path); });
}

ReplacedGames::Copy ReplacedGames::copyOfText(const std::string& text, const QString& gameName,
                                              const QString& summary) const {
    return copyNamed("--" + asPartOfName(summary) + '.' + gameName,
                     [text](const QString& path) { io::writeFile(path, text); });
}

bool ReplacedGames::adopt(const QString& stateFolder) {
    const QString path = nextPath(folder_, copyNumber_, '.' + QDir(stateFolder).dirName());
    const bool moved = QDir().mkpath(folder_) && QDir().rename(stateFolder, path);
    refresh();
    return moved;
}

void ReplacedGames::refresh() {
    listing_->start([this, folder = folder_](const Job::Context& context) {
        context.deliver([this, games = listAndTrim(folder, context.progressOrCancel())] {
            games_ = games;
            emit changed();
        });
    });
}

} // namespace mohreh::engines
