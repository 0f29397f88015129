#include "engines/workspace/chosen_encodings.h"

#include "core/encoding.h"

#include <QFileInfo>
#include <QSettings>

namespace mohreh::engines {
namespace {

// A slash in a key would open a group.
QString keyOf(const QString& path) {
    return "files/" + QFileInfo(path).absoluteFilePath().toUtf8().toPercentEncoding();
}

} // namespace

core::EncodingChoice ChosenEncodings::choiceFor(const QString& path) const {
    const QSettings settings(file_, QSettings::IniFormat);
    const std::string stated = settings.value(keyOf(path)).toString().toStdString();
    return {core::isKnownEncoding(stated) ? stated : "",
            settings.value("last").toString().toStdString()};
}

void ChosenEncodings::remember(const EncodingQuestion& question, const QString& encoding) const {
    QSettings settings(file_, QSettings::IniFormat);
    settings.setValue(keyOf(question.path), encoding);
    if (question.tab != "check") // a zip's code page is seldom that of a text
        settings.setValue("last", encoding);
}

} // namespace mohreh::engines
