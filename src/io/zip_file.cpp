#include "io/zip_file.h"

#include "core/encoding.h"
#include "core/progress.h"
#include "io/errors.h"
#include "io/oem_code_page.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <zip.h>

namespace mohreh::io {
namespace {

constexpr qint64 mostLinkBytes = 4096;

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Archive openArchive(const QString& path, const QString& name, int flags) {
    int code = 0;
    Archive archive(zip_open(path.toUtf8().constData(), flags, &code), zip_discard);
    if (archive)
        return archive;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw Error(name, {(flags & ZIP_CREATE) != 0 ? core::tr("cannot be saved: {0}")
                                                 : core::tr("cannot be read: {0}"),
                       cause});
}

// Without whatever would lead out of the folder, or is no name for a file on this system.
QString confined(const QString& name) {
    QStringList parts = QString(name).replace(':', '_').split('/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    parts.removeAll("..");
#ifdef Q_OS_WIN
    static const QRegularExpression refused(
        R"([?*"<>|\x00-\x1f]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)))",
        QRegularExpression::CaseInsensitiveOption);
    parts.replaceInStrings(refused, "_");
#endif
    return parts.isEmpty() ? "_" : parts.join('/');
}

struct Entry {
    zip_uint64_t index;
    QString name;
    qint64 size; // as the zip states it
    zip_uint32_t unixMode;
    qint64 modified; // in seconds since 1970

    bool isExecutable() const { return (unixMode & 0100) != 0; }
    bool isLink() const { return (unixMode & 0170000) == 0120000 && size < mostLinkBytes; }
};

std::string_view nameOf(zip_t* archive, zip_uint64_t index, zip_flags_t encoding) {
    const char* name = zip_get_name(archive, index, encoding);
    return name != nullptr ? name : "";
}

// To libzip, a name that the zip does not mark as UTF-8 is strictly in code page 437.
bool needsEncoding(zip_t* archive, zip_uint64_t index) {
    return nameOf(archive, index, ZIP_FL_ENC_STRICT) != nameOf(archive, index, ZIP_FL_ENC_RAW);
}

// One for all the names that need it.
std::string encodingOfNames(zip_t* archive, const QString& zipName,
                            const core::EncodingChoice& choice) {
    std::string names;
    for (zip_uint64_t index = 0; std::cmp_less(index, zip_get_num_entries(archive, 0)); ++index) {
        if (needsEncoding(archive, index))
            names.append(nameOf(archive, index, ZIP_FL_ENC_RAW)).push_back('\n');
    }
    if (core::isUtf8(names))
        return "UTF-8";
    core::AssumedEncoding assumed =
        core::EncodingChoice{choice.stated, oemCodePage()}.assumeFor(names, 0);
    assumed.file = zipName.toStdString();
    if (choice.tell)
        choice.tell(assumed);
    if (assumed.isStated && !core::fitsEncoding(names, assumed.name))
        throw Error(zipName, {core::tr("this is not text in the encoding {0}"), assumed.name});
    return assumed.name;
}

std::vector<Entry> entriesOf(zip_t* archive, const std::string& encoding) {
    std::vector<Entry> entries;
    for (zip_uint64_t index = 0; std::cmp_less(index, zip_get_num_entries(archive, 0)); ++index) {
        zip_stat_t stated{};
        zip_stat_index(archive, index, ZIP_FL_ENC_RAW, &stated);
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
        const std::string name = core::toUtf8(nameOf(archive, index, ZIP_FL_ENC_RAW),
                                              needsEncoding(archive, index) ? encoding : "UTF-8");
        // Older Windows tools write backslashes.
        entries.push_back(
            {index, QString::fromStdString(name).replace('\\', '/'),
             static_cast<qint64>(std::min<zip_uint64_t>(stated.size, Room::mostBytes + 1)),
             system == ZIP_OPSYS_UNIX ? attributes >> 16 : 0, stated.mtime});
    }
    return entries;
}

qint64 sizeOf(const std::vector<Entry>& entries) {
    qint64 size = 0;
    for (const Entry& entry : entries)
        size += entry.size;
    return size;
}

// Takes out the entries of the folders that are left out, and gives each such folder once.
std::vector<UnpackedFile> leaveOut(std::vector<Entry>& entries, const FolderFilter& whyLeftOut) {
    std::vector<UnpackedFile> folders;
    QSet<QString> named;
    std::erase_if(entries, [&](const Entry& entry) {
        const QStringList parts = entry.name.split('/');
        for (qsizetype depth = 1; whyLeftOut && depth < parts.size(); ++depth) {
            const core::Message why = whyLeftOut(parts[depth - 1]);
            if (why.empty())
                continue;
            const QString folder = parts.first(depth).join('/');
            if (!named.contains(folder))
                folders.push_back({folder, {}, why});
            named << folder;
            return true;
        }
        return false;
    });
    return folders;
}

// Gives the cause of a failure, or nothing.
std::string unpackEntry(zip_t* archive, const Entry& entry, QIODevice& file,
                        const std::stop_token& stop) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> packed(
        zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (!packed)
        return zip_strerror(archive);
    std::vector<char> buffer(1 << 16);
    for (zip_int64_t count = 1; count != 0;) {
        if (stop.stop_requested())
            throw core::Cancelled();
        count = zip_fread(packed.get(), buffer.data(), buffer.size());
        if (count < 0)
            return zip_file_strerror(packed.get());
        if (file.pos() + count > entry.size)
            return core::tr("it is larger than the zip says");
        if (file.write(buffer.data(), count) != count)
            return file.errorString().toStdString();
    }
    return "";
}

UnpackedFile unpackFile(zip_t* archive, const Entry& entry, const QString& folder,
                        const std::stop_token& stop) {
    if (QBuffer target; entry.isLink() && target.open(QIODevice::WriteOnly)) {
        unpackEntry(archive, entry, target, stop);
        return {
            entry.name, {}, core::tr("this is a link"), folder, QString::fromUtf8(target.data())};
    }
    QString path = QDir(folder).filePath(confined(entry.name));
    if (QFileInfo::exists(path)) // two entries have one name
        path = QDir(folder).filePath(QString("again-%1/").arg(entry.index) + confined(entry.name));
    QFile file(path);
    QDir().mkpath(QFileInfo(path).path());
    const std::string cause = file.open(QIODevice::NewOnly | QIODevice::Unbuffered)
                                  ? unpackEntry(archive, entry, file, stop)
                                  : file.errorString().toStdString();
    if (!cause.empty())
        return {entry.name, {}, {core::tr("cannot be read: {0}"), cause}};
    file.setFileTime(QDateTime::fromSecsSinceEpoch(entry.modified), QFile::FileModificationTime);
    if (entry.isExecutable())
        file.setPermissions(file.permissions() | QFile::ExeOwner);
    return {entry.name, path, {}, folder};
}

} // namespace

std::vector<UnpackedFile> unpackZip(const QString& path, const QString& name, const QString& folder,
                                    Room& room, const std::stop_token& stop,
                                    const FolderFilter& whyLeftOut,
                                    const core::EncodingChoice& encoding) {
    const Archive archive = openArchive(path, name, ZIP_RDONLY);
    std::vector<Entry> entries =
        entriesOf(archive.get(), encodingOfNames(archive.get(), name, encoding));
    std::vector<UnpackedFile> files = leaveOut(entries, whyLeftOut);
    const qint64 count = std::ssize(entries) + std::ssize(files);
    if (count > room.files)
        throw Error(name, {core::tr("it holds more than the limit of {0} files"), Room::mostFiles});
    if (sizeOf(entries) > room.bytes)
        throw Error(name, {core::tr("it does not fit in the limit of {0} MB, which covers a zip "
                                    "with all the zips inside it"),
                           Room::mostBytes >> 20});
    room.files -= count;
    room.bytes -= sizeOf(entries);
    for (const Entry& entry : entries)
        files.push_back(entry.name.endsWith('/') ? UnpackedFile{entry.name, {}}
                                                 : unpackFile(archive.get(), entry, folder, stop));
    return files;
}

qint64 unpackedSizeOf(const QString& path) {
    try {
        return sizeOf(entriesOf(openArchive(path, path, ZIP_RDONLY).get(), "UTF-8"));
    } catch (const Error&) {
        return 0;
    }
}

void writeZip(const QString& path, const QString& folder, const QStringList& names) {
    Archive archive = openArchive(path, path, ZIP_CREATE | ZIP_EXCL);
    const auto fail = [&] {
        throw Error(path, {core::tr("cannot be saved: {0}"), zip_strerror(archive.get())});
    };
    for (const QString& name : names) {
        zip_source_t* source =
            zip_source_file(archive.get(), QDir(folder).filePath(name).toUtf8().constData(), 0, -1);
        if (source == nullptr ||
            zip_file_add(archive.get(), name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8) < 0) {
            zip_source_free(source);
            fail();
        }
    }
    if (zip_close(archive.get()) != 0)
        fail();
    std::ignore = archive.release(); // closing has freed it
}

} // namespace mohreh::io
