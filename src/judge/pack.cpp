#include "judge/pack.h"

#include "core/input_error.h"
#include "core/line_reader.h"
#include "io/file_tree.h"
#include "judge/case_list.h"
#include "judge/error.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace mohreh::judge {
namespace {

constexpr qint64 mostPackBytes = qint64{256} << 20;
constexpr qsizetype mostNamesInNote = 20;

// With plain line ends and no byte order mark, as a program expects it.
std::string textOf(const io::UnpackedFile& source, const QString& shownName, qint64& room) {
    if (source.path.isEmpty())
        throw Error(shownName, source.whyNot);
    QFile file(source.path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(shownName, {core::tr("cannot be read: {0}"), file.errorString().toStdString()});
    room -= file.size();
    if (room < 0)
        throw Error(shownName,
                    {core::tr("the pack is larger than the limit of {0} MB"), mostPackBytes >> 20});
    const std::string bytes = file.readAll().toStdString();
    // A large case may be one line, far longer than a person's text has.
    const auto isPlain = [](char letter) {
        return letter >= ' ' || letter == '\n' || letter == '\r';
    };
    if (bytes.size() > core::LineReader::maxLineBytes && std::ranges::all_of(bytes, isPlain))
        return QByteArray::fromStdString(bytes).replace("\r\n", "\n").toStdString();
    std::string text;
    try {
        core::LineReader lines(bytes);
        while (const auto line = lines.nextAsTyped())
            text += line->text + '\n';
    } catch (const core::InputError& error) {
        throw Error(core::Message::untranslated(error.describe(shownName.toStdString())));
    }
    return text;
}

// The names that an input's answer may have, the usual one first. None if it is no input.
QStringList answerNamesFor(const QString& name) {
    static const QRegularExpression worded(R"(^(.*/)?input(\d+\.txt)$)");
    static const QRegularExpression inputFolder(R"((^|/)in(put)?/$)");
    static const QRegularExpression numbered(R"((^|/)\d+$)");
    if (const QRegularExpressionMatch match = worded.match(name); match.hasMatch()) {
        const QString file = "output" + match.captured(2);
        return {match.captured(1).replace(inputFolder, "\\1out\\2/") + file,
                match.captured(1) + file};
    }
    if (name.endsWith(".in") && !name.section('/', -1).startsWith('.'))
        return {name.chopped(2) + "out", name.chopped(2) + "ans", name.chopped(2) + "sol"};
    return name.contains(numbered) ? QStringList{name + ".a"} : QStringList();
}

std::pair<QString, QString> namesOfCase(PackLayout layout, int number) {
    const QString plain = QString::number(number);
    const QString padded = plain.rightJustified(2, '0');
    if (layout == PackLayout::Quera)
        return {"in/input" + plain + ".txt", "out/output" + plain + ".txt"};
    if (layout == PackLayout::InOut)
        return {plain + ".in", plain + ".out"};
    return {padded, padded + ".a"};
}

void prepareFolder(const QDir& pack, PackLayout layout) {
    for (const QString& part :
         layout == PackLayout::Quera ? QStringList{"in", "out"} : QStringList{"."}) {
        const QString path = QDir::cleanPath(pack.filePath(part));
        if (!QDir().mkpath(path))
            throw Error(path, core::tr("the folder cannot be made"));
        if (!QDir(path).isEmpty())
            throw Error(path, core::tr("there are files here already; choose an empty folder"));
    }
}

void writeText(const QString& path, const std::string& text) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(text.data(), std::ssize(text)) != std::ssize(text) || !file.flush())
        throw Error(path, {core::tr("cannot be saved: {0}"), file.errorString().toStdString()});
}

} // namespace

int writePack(const Settings& settings, const QString& path, PackLayout layout,
              const std::stop_token& stop, const core::Progress& progress) {
    const bool isZip = io::isZipName(path) && !QFileInfo(path).isDir();
    if (isZip && QFileInfo::exists(path))
        throw Error(path, core::tr("there is such a file already; choose another name"));
    const QTemporaryDir forZip;
    if (isZip && !forZip.isValid())
        throw Error({core::tr("a temporary folder cannot be made: {0}"),
                     forZip.errorString().toStdString()});
    const QDir folder(isZip ? forZip.path() : path);
    QStringList written;
    auto undo = qScopeGuard([&] {
        for (const QString& name : written)
            QFile::remove(folder.filePath(name));
    });
    try {
        Settings own = settings;
        own.pack.clear();
        CaseList cases(own, stop);
        prepareFolder(folder, layout);
        for (int index = 0; const std::optional<Case> test = cases.at(index); ++index) {
            const auto [input, answer] = namesOfCase(layout, index + 1);
            writeText(folder.filePath(written.emplace_back(input)), test->input);
            writeText(folder.filePath(written.emplace_back(answer)), test->expected);
            if (progress)
                progress((index + 1.0) / cases.count());
        }
    } catch (const core::Cancelled&) {
        return 0;
    }
    if (isZip)
        io::writeZip(path, folder.path(), written);
    undo.dismiss();
    return static_cast<int>(written.size() / 2);
}

std::vector<Case> readPack(const QString& path, std::vector<core::Message>& notes,
                           const std::stop_token& stop) {
    const io::FileTree tree(path, stop);
    std::map<QString, io::UnpackedFile> unused;
    QStringList inputs;
    for (const io::UnpackedFile& file : tree.files()) {
        if (unused.emplace(file.name, file).second && !answerNamesFor(file.name).isEmpty())
            inputs << file.name;
    }
    if (inputs.isEmpty())
        throw Error(path, core::tr("this is not a pack: it has no in/input1.txt, 1.in or 01"));
    std::ranges::sort(inputs, {}, [](const QString& name) {
        return std::tuple(name.section('/', 0, -2), name.size(), name);
    });
    qint64 room = mostPackBytes;
    const auto shownName = [&](const QString& name) { return QDir(path).filePath(name); };
    const auto take = [&](const QString& name) {
        return textOf(unused.extract(name).mapped(), shownName(name), room);
    };
    std::vector<Case> cases;
    for (const QString& input : inputs) {
        const QStringList names = answerNamesFor(input);
        const auto answer =
            std::ranges::find_if(names, [&](const QString& name) { return unused.contains(name); });
        if (answer == names.end())
            throw Error(shownName(input),
                        {core::tr("its answer, {0}, is missing"), names.first().toStdString()});
        cases.push_back({take(input), take(*answer), shownName(input)});
    }
    QStringList leftOut;
    for (const auto& [name, file] : unused)
        leftOut << name;
    if (leftOut.size() > mostNamesInNote)
        leftOut = leftOut.first(mostNamesInNote) << QString("… (%1)").arg(leftOut.size());
    if (!leftOut.isEmpty())
        notes.emplace_back(core::tr("These files belong to no case of the pack: {0}"),
                           leftOut.join(", ").toStdString());
    return cases;
}

} // namespace mohreh::judge
