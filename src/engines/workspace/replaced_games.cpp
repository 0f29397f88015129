#include "engines/workspace/replaced_games.h"

#include "engines/workspace/state_folder.h"
#include "io/files.h"

#include <QRegularExpression>

namespace mohreh::engines {
namespace {

constexpr int mostKept = 20; // of each board, so that play on one cannot push out work on another

// All that the menu says of a game is in its file's name, so that listing them reads no file.
QString labelOf(const BoardState& game, const QString& file) {
    static const QRegularExpression unsafe(R"([\x00-\x1f<>:"/\\|?*\s]+)");
    // The way through UTF-8 replaces half a character that the cut may leave.
    QString words = (io::fileNameOf(file) + ' ' + game.summary()).left(48).toUtf8();
    return QStringLiteral("-%1-%2").arg(game.moveCount()).arg(words.replace(unsafe, " ").trimmed());
}

void writeCopy(const BoardState& game, const QString& path) {
    QFileInfo(path).dir().mkpath("."); // if this fails, so does the write, which knows the cause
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

void remove(const QFileInfo& game) {
    if (game.isDir())
        QDir(game.filePath()).removeRecursively();
    else
        QFile::remove(game.filePath());
}

QList<ReplacedGame> listAndTrim(const QString& folder) {
    // The time in milliseconds, the copy's number, perhaps the moves and a summary, and the game.
    static const QRegularExpression ours(R"(^(\d{13,})-\d+(?:-(\d+)-(.*))?\.([a-z]+)$)");
    QList<ReplacedGame> games;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList(QDir::Files | QDir::Dirs, QDir::Name | QDir::Reversed)) {
        const QRegularExpressionMatch name = ours.match(file.fileName());
        if (!name.hasMatch())
            continue;
        const auto time = QDateTime::fromMSecsSinceEpoch(name.captured(1).toLongLong());
        // A folder with no state is being written, or else a kill has cut it short.
        const bool whole = !file.isDir() || StateFolder(file.filePath()).holdsState();
        if (std::ranges::count(games, name.captured(4), &ReplacedGame::gameName) == mostKept ||
            (!whole && file.lastModified().addDays(1) < QDateTime::currentDateTime())) {
            remove(file);
        } else if (whole) {
            games.append({file.filePath(), name.captured(4), time, std::nullopt, name.captured(3)});
            if (name.hasCaptured(2))
                games.last().moveCount = name.captured(2).toInt();
            else if (file.isDir())
                games.last().summary = ReplacedGames::tr("its opening was cancelled");
        }
    }
    return games;
}

} // namespace

ReplacedGames::ReplacedGames(QString folder, int copyNumber, QObject* parent,
                             Job::FailureHandler showFailure)
    : QObject(parent), folder_(std::move(folder)), copyNumber_(copyNumber),
      listing_(new Job(this, std::move(showFailure))) {}

QString ReplacedGames::nextPath(const QString& label, const QString& gameName) {
    lastTime_ = std::max(lastTime_ + 1, QDateTime::currentMSecsSinceEpoch());
    return QStringLiteral("%1/%2-%3%4.%5")
        .arg(folder_, QString::number(lastTime_), QString::number(copyNumber_), label, gameName);
}

std::function<void()> ReplacedGames::copyOf(const BoardStatePtr& game, const QString& gameName,
                                            const QString& file) {
    return [game, path = nextPath(labelOf(*game, file), gameName)] { writeCopy(*game, path); };
}

bool ReplacedGames::adopt(const QString& stateFolder) {
    const bool moved = QDir().mkpath(folder_) &&
                       QDir().rename(stateFolder, nextPath({}, QDir(stateFolder).dirName()));
    refresh();
    return moved;
}

QString ReplacedGames::renew(const QString& path) {
    const auto listed = std::ranges::find(*games_, path, &ReplacedGame::path);
    if (listed == games_->end())
        return path;
    const QString label =
        QFileInfo(path).completeBaseName().section('-', 2, -1, QString::SectionIncludeLeadingSep);
    const QString renewed = nextPath(label, listed->gameName);
    const bool moved = QDir().rename(path, renewed);
    refresh();
    return moved ? renewed : path;
}

void ReplacedGames::refresh() {
    listing_->start([this, folder = folder_](const Job::Context& context) {
        context.deliver([this, games = listAndTrim(folder)] {
            games_ = games;
            emit changed();
        });
    });
}

} // namespace mohreh::engines
