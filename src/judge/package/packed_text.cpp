#include "judge/package/packed_text.h"

#include "core/decoder.h"
#include "core/text.h"
#include "judge/error.h"

#include <QFile>

namespace mohreh::judge {
namespace {

constexpr qint64 mostFileBytes = qint64{256} << 20;

// All at once, since a large case may be one line, far longer than a person's text has.
QByteArray decoded(QFile& file, const core::EncodingChoice& encoding) {
    core::Decoder decoder([&] { return file.readAll().toStdString(); }, encoding);
    QByteArray text;
    for (std::string more = decoder.next(); !more.empty(); more = decoder.next())
        text.append(more.data(), std::ssize(more));
    if (const qsizetype zero = text.indexOf('\0'); zero >= 0)
        throw core::InputError(1 + core::lineEndsIn({text.data(), static_cast<std::size_t>(zero)}),
                               core::tr("this is not text; save the file as UTF-8"));
    return text;
}

} // namespace

std::string packedText(const QString& path, const QString& shownName,
                       const core::EncodingChoice& encoding) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(shownName, {core::tr("cannot be read: {0}"), file.errorString().toStdString()});
    if (file.size() > mostFileBytes)
        throw Error(shownName,
                    {core::tr("the file is larger than the limit of {0} MB"), mostFileBytes >> 20});
    const auto tell = [&](core::AssumedEncoding assumed) {
        assumed.file = shownName.toStdString();
        if (encoding.tell)
            encoding.tell(assumed);
    };
    QByteArray text;
    try {
        text = decoded(file, {encoding.stated, encoding.likely, tell});
    } catch (const core::InputError& error) {
        throw Error(core::Message::untranslated(error.describe(shownName.toStdString())));
    }
    text.remove(0, text.startsWith("\xEF\xBB\xBF") ? 3 : 0);
    text.replace("\r\n", "\n").replace('\r', '\n');
    return (text.isEmpty() || text.endsWith('\n') ? text : text += '\n').toStdString();
}

std::string packedCase(const QString& path, const QString& shownName,
                       const core::EncodingChoice& encoding) {
    const auto refuseGuess = [&](const core::AssumedEncoding& assumed) {
        if (!assumed.isStated)
            throw Error(shownName, core::tr("marks depend on its encoding, which must be stated"));
    };
    return packedText(path, shownName, encoding.alsoTelling(refuseGuess));
}

} // namespace mohreh::judge
