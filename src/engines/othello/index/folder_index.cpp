#include "engines/othello/index/folder_index.h"

#include "core/cpu.h"
#include "core/in_parallel.h"
#include "engines/othello/index/rows.h"
#include "io/files.h"
#include "othello/formats/details.h"
#include "othello/formats/sgf.h"

#include <absl/container/flat_hash_map.h>

namespace mohreh::engines {

struct FolderIndex::File {
    QString name;
    std::string stamp;
    std::vector<std::string> games = {}; // as rows
    std::vector<std::string> figures = {};
    std::vector<othello::Card> mistakes = {};
    bool awaitsReview = false;
    Remarks remarks = {};
};

namespace {

constexpr int filesAtOnce = 256;

// Several times quicker than a FileVersion, since it makes no dates.
std::string stampOf(const core::FolderEntry& entry) {
    std::error_code unknown;
    return fmt::format(
        "{} {}", std::filesystem::file_size(entry.path, unknown),
        std::filesystem::last_write_time(entry.path, unknown).time_since_epoch().count());
}

void remove(io::Database& database, const QString& name) {
    database.run("DELETE FROM files WHERE name = ?", name);
    database.run("DELETE FROM games WHERE file = ?", name);
    database.run("DELETE FROM figures WHERE file = ?", name);
    database.run("DELETE FROM cards WHERE file = ?", name);
}

} // namespace

FolderIndex::File FolderIndex::read(const core::FolderEntry& entry,
                                    const core::Progress& progress) const {
    File file{QString::fromStdString(entry.name), stampOf(entry)};
    const io::GameFilesPtr found = io::readFolderEntry(entry, folder_, progress);
    file.remarks = {found->faults, found->faultCount, found->notes};
    const bool isWhole = found->faultCount == 0 && found->notes.isEmpty();
    // A WTHOR file's names are in other files, which may change without it.
    if (!isWhole || file.name.endsWith(".wtb", Qt::CaseInsensitive))
        file.stamp.clear();
    for (int index = 0; index < found->games.size(); ++index) {
        progress(-1);
        const othello::Collection::Entry game = found->games[index];
        IndexedGame row{game.record, game.ranks, {}};
        if (found->ownFiles.contains(index)) {
            row.ownFile = file.name;
            row.record.sgf.clear();
        }
        file.games.push_back(rowOf(row));
        if (!game.record.cameAsSgf)
            continue;
        const othello::Tree tree = treeOf(game.record);
        const auto sides = detailsOf(tree).ownSides;
        std::ranges::move(cardsIn(tree, tree.mainEnd(), sides.value_or(std::array{true, true})),
                          std::back_inserter(file.mistakes));
        if (const auto [dark, light] = sides.value_or(std::array{true, true}); dark != light)
            file.figures.push_back(
                rowOf(figuresOf(tree, dark ? othello::Side::Dark : othello::Side::Light)));
        // A file that the user has put there has no sides, and is not written unasked.
        file.awaitsReview =
            sides && isWhole && !row.ownFile.isEmpty() && !isReviewed(tree, tree.mainEnd());
    }
    return file;
}

void FolderIndex::index(const std::vector<core::FolderEntry>& entries,
                        const core::Progress& progress) {
    const auto count = static_cast<int>(entries.size());
    for (int first = 0; first < count; first += filesAtOnce) {
        std::vector<File> files(std::min(filesAtOnce, count - first));
        core::inParallel(
            core::coreCount(), static_cast<int>(files.size()), [&](int /*thread*/, int index) {
                files[index] =
                    read(entries[first + index], [&](double) { progress(1.0 * first / count); });
            });
        cache_->use([&](io::Database& database) {
            for (const File& file : files) {
                remove(database, file.name);
                database.run("INSERT INTO files VALUES (?, ?, ?)", file.name, file.stamp,
                             file.awaitsReview);
                for (int number = 0; const std::string& row : file.games)
                    database.run("INSERT INTO games VALUES (?, ?, ?)", file.name, number++, row);
                for (int number = 0; const std::string& row : file.figures)
                    database.run("INSERT INTO figures VALUES (?, ?, ?)", file.name, number++, row);
                for (const othello::Card& card : file.mistakes)
                    addCard(database, card, file.name);
            }
        });
        for (const File& file : files) {
            remarks_.remove(file.name);
            if (file.remarks != Remarks())
                remarks_[file.name] = file.remarks;
        }
    }
}

void FolderIndex::forget(const QStringList& names) {
    cache_->use([&](io::Database& database) {
        for (const QString& name : names)
            remove(database, name);
    });
}

void FolderIndex::scan(const core::Progress& progress) {
    // Before the folder is listed, or a file that another window adds meanwhile would seem gone.
    absl::flat_hash_map<std::string, std::string> unseen;
    cache_->use([&](io::Database& database) {
        unseen.clear();
        for (auto rows = database.query("SELECT name, stamp FROM files"); rows.next();)
            unseen.emplace(rows.bytes(0), rows.bytes(1));
    });
    std::vector<core::FolderEntry> changed;
    if (QFileInfo(folder_).isDir())
        changed = core::listFolder(QDir(folder_).filesystemPath());
    std::erase_if(changed, [&](const core::FolderEntry& entry) {
        progress(-1);
        const auto known = unseen.extract(entry.name);
        return known && known.mapped() == stampOf(entry);
    });
    QStringList gone;
    for (const auto& file : unseen)
        gone << QString::fromStdString(file.first);
    forget(gone);
    remarks_.clear();
    index(changed, progress);
}

void FolderIndex::refresh(const QStringList& names, const core::Progress& progress) {
    std::vector<core::FolderEntry> entries;
    for (const QString& name : names) {
        if (const QFileInfo file(folder_ + '/' + name); file.isFile())
            entries.push_back({file.filesystemFilePath(), name.toStdString(), true, false, true});
        else
            forget({name});
    }
    index(entries, progress);
}

FolderIndex::Remarks FolderIndex::allRemarks() const {
    Remarks all{};
    for (const Remarks& ofFile : remarks_) {
        all.faults << ofFile.faults;
        all.faultCount += ofFile.faultCount;
        all.notes << ofFile.notes;
    }
    all.faults = all.faults.mid(0, io::GameFiles::mostNamed);
    all.notes = all.notes.mid(0, io::GameFiles::mostNamed);
    return all;
}

QStringList FolderIndex::remarks() const {
    const Remarks all = allRemarks();
    QStringList texts = all.faults + all.notes;
    texts.removeIf(io::namesUnfinishedSave);
    return texts;
}

io::GameFilesPtr FolderIndex::list() {
    absl::flat_hash_map<quint64, int> before;
    for (int index = 0; const quint64 checksum : listed_)
        before.emplace(checksum, index++);
    std::shared_ptr<io::GameFiles> files;
    std::vector<quint64> checksums;
    cache_->use([&](io::Database& database) {
        files = std::make_shared<io::GameFiles>();
        checksums.clear();
        for (auto rows = database.query("SELECT game FROM games ORDER BY file, number LIMIT ?",
                                        othello::Collection::mostGames);
             rows.next();) {
            const int index = files->games.size();
            const auto known = before.find(checksums.emplace_back(checksumIn(rows.bytes(0))));
            QString path;
            if (known != before.end()) {
                files->games.add(list_->games, known->second);
                path = list_->ownFiles.value(known->second);
            } else {
                const IndexedGame game = gameIn(rows.bytes(0));
                files->games.add(game.record, game.ranks);
                path = game.ownFile.isEmpty() ? QString() : folder_ + '/' + game.ownFile;
            }
            if (!path.isEmpty())
                files->ownFiles[index] = path;
        }
    });
    const Remarks remarks = allRemarks();
    if (list_ && checksums == listed_ &&
        remarks == Remarks{list_->faults, list_->faultCount, list_->notes})
        return list_;
    files->path = folder_;
    files->faults = remarks.faults;
    files->faultCount = remarks.faultCount;
    files->notes = remarks.notes;
    listed_ = std::move(checksums);
    list_ = files;
    return list_;
}

QStringList FolderIndex::awaitingReview() const {
    QStringList paths;
    cache_->use([&](io::Database& database) {
        paths.clear();
        for (auto rows =
                 database.query("SELECT name FROM files WHERE awaitsReview ORDER BY name DESC");
             rows.next();)
            paths << folder_ + '/' + rows.text(0);
    });
    return paths;
}

} // namespace mohreh::engines
