#include "engines/othello/user_files/reference_games.h"

#include "engines/othello/list/seen_games.h"
#include "io/files.h"
#include "othello/formats/details.h"
#include "othello/formats/packed_games.h"
#include "othello/formats/sgf.h"

namespace mohreh::engines {

using othello::Collection;

namespace {

const QString suffix = QStringLiteral(".games");

std::string contentsOf(const QString& path) {
    const auto file = io::openForReading(path);
    io::checkFileSize(file->size(), io::maxStreamedBytes);
    std::string bytes(file->size(), '\0');
    bytes.resize(std::max<qint64>(0, file->read(bytes.data(), std::ssize(bytes))));
    return bytes;
}

int addUnseen(std::string_view packed, Collection& games, SeenGames& seen) {
    return unpackGames(packed, games, [&](const Collection::Row& row) {
        if (games.size() == Collection::mostGames)
            throw core::InputError(0, core::tr("the games past the limit of {0} are left out")
                                          .with(Collection::mostGames));
        return seen.add(games, row);
    });
}

// Comments, variations and clock times would take most of the memory, so they stay behind.
std::string packMainLines(const Collection& all, const core::Progress& progress) {
    Collection games;
    SeenGames seen;
    for (int index = 0; index < all.size(); ++index) {
        progress(-1);
        const Collection::Row& row = all.row(index);
        if (row.moveCount == 0 || !seen.add(all, row))
            continue;
        if (row.texts[Collection::Row::Sgf] == 0) {
            games.add(all, index);
            continue;
        }
        Collection::Entry game = all[index];
        const int dealt = dealtMovesOf(game.record);
        game.record.sgf.clear();
        if (dealt > 0) {
            othello::Tree tree = treeOf(game.record);
            markDealt(tree, dealt);
            game.record.sgf = writeSgf(tree);
        }
        games.add(game.record, game.ranks);
    }
    return games.size() == 0 ? std::string() : packGames(games);
}

std::string joined(std::string_view earlier, std::string_view later) {
    Collection games;
    SeenGames seen;
    addUnseen(earlier, games, seen);
    addUnseen(later, games, seen);
    return packGames(games);
}

} // namespace

ReferenceGames::ReferenceGames(Engine& engine)
    : QObject(&engine), folder(engine.workspace.sharedPath("Reference games")),
      reading(engine.makeJob(core::tr("Reading the reference…"))), engine_(engine),
      adding_(engine.makeJob(core::tr("Adding to the reference…"))) {}

QString ReferenceGames::pathOf(const QString& part) const {
    return folder + '/' + part + suffix;
}

void ReferenceGames::read() {
    const auto work = [this, from = folder, known = version_](const Job::Context& context) {
        const QFileInfoList stored =
            QDir(from).entryInfoList({'*' + suffix}, QDir::Files | QDir::Hidden, QDir::Name);
        QString version = from;
        for (const QFileInfo& file : stored)
            version += '/' + file.fileName() + '/' + io::FileVersion::of(file.filePath()).stamp;
        if (version == known)
            return;
        auto files = std::make_shared<io::GameFiles>();
        files->path = from;
        QList<ReferencePart> parts;
        SeenGames seen;
        for (const QFileInfo& file : stored) {
            context.progressOrCancel()(static_cast<double>(parts.size()) /
                                       static_cast<double>(stored.size()));
            parts.append({file.completeBaseName(), 0});
            try {
                parts.last().games = addUnseen(contentsOf(file.filePath()), files->games, seen);
            } catch (const core::InputError& fault) {
                files->faults << io::describe(fault, file.fileName());
                ++files->faultCount;
            }
        }
        context.deliver([this, files, parts, version] {
            files_ = files;
            parts_ = parts;
            version_ = version;
            if (files->faultCount > 0)
                engine_.workspace.messages->warn(summaryOf(files->faults, files->faultCount));
            emit changed();
        });
    };
    reading->start(work, [this](const JobStatus& status) {
        if (status.phase != JobStatus::Phase::Done || reading->status().isRunning() ||
            !gamesJustAdded_)
            return;
        engine_.tell(tr("Games read: %1. The reference now has %2, each counted once.")
                         .arg(*gamesJustAdded_)
                         .arg(files_->games.size()));
        gamesJustAdded_.reset();
    });
}

void ReferenceGames::add(const QStringList& paths) {
    adding_->add([this, paths](const Job::Context& context) {
        const auto encodingOf = [this](const QString& path) {
            return engine_.workspace.encodings.choiceFor(path);
        };
        const core::Progress progress = context.progressOrCancel();
        QStringList remarks;
        QString lastPart;
        int count = 0;
        for (double done = 0; const QString& path : paths) {
            const auto share = [&](double fraction) {
                progress((done + std::max(fraction, 0.0)) / static_cast<double>(paths.size()));
            };
            const io::GameFilesPtr found = io::readAllGames({path}, {}, encodingOf, share);
            remarks << found->faults + found->notes;
            if (std::string packed = packMainLines(found->games, share); !packed.empty()) {
                lastPart = io::fileNameOf(path);
                count += found->games.size();
                context.deliver([this, lastPart, packed = std::move(packed)]() mutable {
                    store(lastPart, std::move(packed));
                });
            }
            ++done;
        }
        context.deliver([this, remarks, lastPart, count] {
            if (count == 0)
                return engine_.refuse(remarks.value(0, tr("There is no game to add.")));
            if (!remarks.isEmpty())
                engine_.workspace.messages->warn(summaryOf(remarks, remarks.size()));
            sayOnceStored(lastPart, count);
        });
    });
}

void ReferenceGames::store(const QString& part, std::string packed) {
    const auto work = [this, bytes = std::make_shared<const std::string>(std::move(packed))](
                          const LockedFile& file) {
        const QString& path = file.version.path;
        if (file.version.stamp.isEmpty())
            file.replace(*bytes);
        else
            file.replace(io::namingErrors(io::fileNameOf(path),
                                          [&] { return joined(contentsOf(path), *bytes); }));
        return [this] { read(); };
    };
    engine_.workspace.files->write({pathOf(part), FileWrite::Kind::Automatic, work});
}

// The count that is said is that of the files on the disk, so it is true even if a write has
// failed.
void ReferenceGames::sayOnceStored(const QString& part, int gamesRead) {
    engine_.workspace.files->afterWrites(pathOf(part), [this, gamesRead] {
        gamesJustAdded_ = gamesRead;
        read();
    });
}

void ReferenceGames::remove(const QString& part) {
    const auto work = [this](const LockedFile& file) {
        if (QFile old(file.version.path); old.exists() && !old.remove())
            throw core::InputError(
                0, core::tr("cannot be removed: {0}").with(old.errorString().toStdString()));
        return [this] { read(); };
    };
    engine_.workspace.files->write({pathOf(part), FileWrite::Kind::Asked, work});
}

} // namespace mohreh::engines
