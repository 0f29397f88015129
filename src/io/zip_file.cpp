#include "io/zip_file.h"

#include "core/encoding.h"
#include "core/progress.h"
#include "io/errors.h"

#include <QDir>
#include <QRegularExpression>

#include <zip.h>

namespace mohreh::io {
namespace {

constexpr zip_int64_t mostEntries = 50'000;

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
    return parts.join('/');
}

bool isMarkedExecutable(zip_t* archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes >> 16 & 0100) != 0;
}

// Gives the cause of a failure, or nothing. It leaves `room` negative if that is not enough.
std::string unpackEntry(zip_t* archive, zip_uint64_t index, const QString& path, qint64& room) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(
        zip_fopen_index(archive, index, 0), zip_fclose);
    if (!entry)
        return zip_strerror(archive);
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::NewOnly))
        return file.errorString().toStdString();
    std::vector<char> buffer(1 << 16);
    for (zip_int64_t count = 1; count != 0 && room >= 0; room -= count) {
        count = zip_fread(entry.get(), buffer.data(), buffer.size());
        if (count < 0)
            return zip_file_strerror(entry.get());
        if (file.write(buffer.data(), count) != count || !file.flush())
            return file.errorString().toStdString();
    }
    if (isMarkedExecutable(archive, index))
        file.setPermissions(file.permissions() | QFile::ExeOwner);
    return "";
}

} // namespace

std::vector<UnpackedFile> unpackZip(const QString& path, const QString& name, const QString& folder,
                                    qint64& room, const std::stop_token& stop) {
    const Archive archive = openArchive(path, name, ZIP_RDONLY);
    const zip_int64_t count = zip_get_num_entries(archive.get(), 0);
    if (count > mostEntries)
        throw Error(name, {core::tr("it holds more than the limit of {0} files"), mostEntries});
    const qint64 megabytes = room >> 20;
    std::vector<UnpackedFile> files;
    for (zip_uint64_t index = 0; std::cmp_less(index, count); ++index) {
        if (stop.stop_requested())
            throw core::Cancelled();
        const char* stated = zip_get_name(archive.get(), index, ZIP_FL_ENC_RAW);
        // Older Windows tools write backslashes, and names in the system's own code page.
        UnpackedFile file{QString::fromStdString(core::toUtf8(stated != nullptr ? stated : ""))
                              .replace('\\', '/'),
                          {}};
        if (file.name.endsWith('/')) {
            files.push_back(file);
            continue;
        }
        file.path = QDir(folder).filePath(confined(file.name));
        if (QFileInfo::exists(file.path)) // two entries have one name
            file.path =
                QDir(folder).filePath(QString("again-%1/").arg(index) + confined(file.name));
        if (const std::string cause = unpackEntry(archive.get(), index, file.path, room);
            !cause.empty())
            file = {file.name, {}, {core::tr("cannot be read: {0}"), cause}};
        if (room < 0)
            throw Error(name, {core::tr("it unpacks to more than the limit of {0} MB"), megabytes});
        files.push_back(file);
    }
    return files;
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
