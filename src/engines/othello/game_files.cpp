#include "engines/othello/game_files.h"

#include "core/phrase.h"
#include "engines/files.h"

#include <QDir>

namespace mohreh::engines {
namespace {

using core::InputError;
using othello::Collection;

class Loader {
public:
    Loader(const QString& source, qint64 bytes, const std::stop_token& stop,
           const core::Progress& progress)
        : loaded{source}, total_(std::max<qint64>(1, bytes)), stop_(stop), progress_(progress) {}

    bool goesOn() const { return !loaded.stopped && !full_; }

    void fault(const InputError& error, const QString& name) {
        if (++loaded.faultCount <= 1000)
            loaded.faults << QString::fromStdString(error.describe(name.toStdString()));
    }

    void read(const core::LineReader::Source& source, const QString& name,
              const std::function<othello::WthorNames()>& names) {
        const auto watched = [&] {
            loaded.stopped = stop_.stop_requested();
            std::string bytes = loaded.stopped ? throw Leave() : source();
            done_ += std::ssize(bytes);
            if (progress_)
                progress_(std::min(1.0, static_cast<double>(done_) / static_cast<double>(total_)));
            return bytes;
        };
        const auto take = [&](othello::Record&& record) {
            full_ = loaded.games->size() == Collection::mostGames;
            if (full_) {
                fault({0, core::tr("the games past the limit of {0} are left out")
                              .with(Collection::mostGames)},
                      name);
                throw Leave();
            }
            loaded.games->add(std::move(record));
        };
        try {
            othello::readRecords(
                watched, {take, [&](const InputError& error) { fault(error, name); }}, names);
        } catch (const Leave&) {
            return;
        }
    }

    LoadedGames loaded;

private:
    struct Leave {};

    qint64 total_;
    qint64 done_ = 0;
    bool full_ = false;
    const std::stop_token& stop_;
    const core::Progress& progress_;
};

} // namespace

othello::WthorNames wthorNamesIn(const QString& folder) {
    othello::WthorNames names;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.jou", "*.trn"}, QDir::Files | QDir::Readable))
        names.add(readFile(file.filePath()));
    return names;
}

othello::Format formatFor(const QString& path) {
    using othello::Format;
    static const QHash<QString, Format> formats{{"txt", Format::Transcript},
                                                {"in", Format::Judge},
                                                {"obf", Format::Obf},
                                                {"ggf", Format::Ggf}};
    return formats.value(QFileInfo(path).suffix().toLower(), Format::Sgf);
}

LoadedGames gamesInText(std::string_view text, const QString& source, const std::stop_token& stop,
                        const core::Progress& progress) {
    Loader loader(source, std::ssize(text), stop, progress);
    loader.read(core::LineReader::sourceOf(text), source, {});
    return std::move(loader.loaded);
}

LoadedGames gamesAt(const QString& path, const std::stop_token& stop,
                    const core::Progress& progress) {
    const QFileInfo place(QDir::cleanPath(path));
    const QFileInfoList files =
        place.isDir() ? QDir(path).entryInfoList(QDir::Files, QDir::Name) : QFileInfoList{place};
    qint64 bytes = 0;
    for (const QFileInfo& file : files)
        bytes += file.size();
    Loader loader(place.fileName(), bytes, stop, progress);
    loader.loaded.path = place.absoluteFilePath();
    std::optional<othello::WthorNames> names;
    for (auto file = files.begin(); file != files.end() && loader.goesOn(); ++file) {
        try {
            checkFileSize(file->size(), maxStreamedBytes);
            const auto device = openForReading(file->filePath());
            if (place.isDir() &&
                othello::isWthorNames(device->peek(othello::wthorHeaderBytes).toStdString()))
                continue;
            loader.read([&] { return readSome(*device); }, file->fileName(),
                        [&] { return names ? *names : names.emplace(wthorNamesIn(file->path())); });
        } catch (const InputError& error) {
            loader.fault(error, file->fileName());
        }
    }
    if (files.isEmpty())
        loader.fault({0, core::tr("there is no game here")}, place.fileName());
    return std::move(loader.loaded);
}

} // namespace mohreh::engines
