#include "engines/workspace/state_folder.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"
#include "engines/workspace/fields.h"
#include "io/files.h"

#include <QCryptographicHash>

namespace mohreh::engines {
namespace {

constexpr std::string_view signature = "mohreh-workspace";
constexpr int version = 1;
constexpr const char* stateFile = "state";

QString checksumOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

} // namespace

bool StateFolder::holdsState() const {
    return folder_.exists(stateFile);
}

std::optional<Json> StateFolder::read() {
    if (!holdsState())
        return std::nullopt;
    const auto file = io::openForReading(folder_.filePath(stateFile));
    const std::string heading = file->readLine(200).toStdString();
    const auto words = core::split(heading, " \n");
    requireSound(words.size() >= 2 && words[0] == signature);
    if (core::parseNumber<int>(words[1]) != version) {
        throw core::InputError(
            0, core::tr("this is version {0} of the format, and this Mohreh reads version {1}")
                   .with(core::quoted(words[1]), version));
    }
    const QByteArray json = file->readAll();
    const QString checksum = checksumOf(json);
    requireSound(words.back() == checksum.toStdString());
    Json state = io::parseJson(json.toStdString());
    requireSound(state.is_object());
    checksum_ = checksum;
    return state;
}

std::string StateFolder::piece(const QString& name) const {
    const QString path = folder_.filePath(QFileInfo(name).fileName());
    std::string text = io::readFile(path);
    requireSound(checksumOf(text) == name);
    return text;
}

void StateFolder::write(const Writer& writer) {
    folder_.mkpath("."); // if this fails, so does the write, which knows the cause
    pieces_.clear();
    const std::string json = io::jsonLine(writer(*this));
    const QString checksum = checksumOf(json);
    if (checksum == checksum_ && holdsState())
        return;
    io::writeFile(folder_.filePath(stateFile),
                  fmt::format("{} {} {}\n", signature, version, checksum.toStdString()) + json);
    checksum_ = checksum;
    for (const QString& name : QDir(path()).entryList(QDir::Files)) {
        if (name.size() == checksum.size() && !pieces_.contains(name))
            folder_.remove(name);
    }
}

QString StateFolder::putPiece(const std::string& text) {
    QString name = checksumOf(text);
    if (!keepPiece(name))
        io::writeFile(folder_.filePath(name), text);
    return name;
}

bool StateFolder::keepPiece(const QString& name) {
    pieces_.insert(name);
    return folder_.exists(name);
}

} // namespace mohreh::engines
