#include "engines/othello/user_files/sgf_file.h"

#include "io/files.h"
#include "io/game_files.h"
#include "othello/formats/sgf.h"

#include <QRegularExpression>

namespace mohreh::engines {
namespace {

[[noreturn]] void leaveAsItIs(const QString& why) {
    throw std::runtime_error(
        FileStore::tr("%1. The file is left as it is.").arg(why).toStdString());
}

othello::Tree gameIn(const io::FileVersion& file) {
    try {
        return file.stamp.isEmpty() ? othello::Tree() : io::readWholeGame(file.path);
    } catch (const std::runtime_error& fault) {
        leaveAsItIs(QString::fromUtf8(fault.what()));
    }
}

} // namespace

QString fileNameFor(const QString& time, const othello::Tags& tags) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    QString name = time;
    for (const std::string& player : {tags.dark, tags.light}) {
        const QString plain =
            QString::fromStdString(player).left(24).replace(unsafe, " ").trimmed();
        if (!plain.isEmpty())
            name += " - " + plain;
    }
    return name;
}

QString whyUnreadable(const std::string& sgf) {
    try {
        core::LineReader lines(sgf);
        readSgf(othello::SgfParser(lines).next().value());
        return {};
    } catch (const core::InputError& error) {
        return QString::fromUtf8(error.what());
    }
}

void changeSgfFile(const LockedFile& file, const std::function<void(othello::Tree&)>& change) {
    othello::Tree tree = gameIn(file.version);
    const std::string before = writeSgf(tree);
    change(tree);
    const std::string after = writeSgf(tree);
    if (after == before)
        return;
    if (const QString why = whyUnreadable(after); !why.isEmpty())
        leaveAsItIs(io::fileNameOf(file.version.path) + ": " + why);
    file.replace(after);
}

} // namespace mohreh::engines
