#include "judge/package/package.h"

#include "core/encoding.h"
#include "core/line_reader.h"
#include "judge/error.h"
#include "judge/package/package_files.h"

#include <QFile>

namespace mohreh::judge {
namespace {

constexpr qint64 mostFileBytes = qint64{256} << 20;

struct Format {
    const char* marker; // the file by which it is known
    Package (*read)(const PackageFiles&);
};
// A package that was converted from Polygon often keeps its problem.xml.
constexpr std::array formats{
    Format{"problem.yaml", readKattisPackage}, Format{"task.yaml", readCmsPackage},
    Format{"problem.xml", readPolygonPackage}, Format{"problem.json", readTpsPackage}};

// The folders nearest the top that hold a format's marker, each with the first such format.
std::map<QString, const Format*> packagesIn(const io::FileTree& tree) {
    std::map<qsizetype, std::map<QString, const Format*>> byDepth;
    for (const Format& format : formats) {
        for (const io::UnpackedFile& file : tree.files()) {
            const QString folder = file.name.first(file.name.lastIndexOf('/') + 1);
            if (file.name.sliced(folder.size()) == QLatin1StringView(format.marker))
                byDepth[folder.count('/')].emplace(folder, &format);
        }
    }
    return byDepth.empty() ? std::map<QString, const Format*>() : byDepth.begin()->second;
}

core::Message whyMacFolder(const QString& name) {
    return name == "__MACOSX" ? core::tr("this is a hidden folder") : core::Message();
}

} // namespace

Package readPackage(const QString& path, const std::stop_token& stop) {
    const auto tree = std::make_shared<const io::FileTree>(path, stop, whyMacFolder);
    const std::map<QString, const Format*> found = packagesIn(*tree);
    if (found.size() > 1)
        throw Error(path,
                    {core::tr("it holds several problems, such as {0} and {1}; choose one"),
                     found.begin()->first.toStdString(), found.rbegin()->first.toStdString()});
    Package package = found.empty()
                          ? readQueraPackage({*tree, path, {}})
                          : found.begin()->second->read({*tree, path, found.begin()->first});
    if (package.cases.empty())
        throw Error(path, core::tr("it is missing: the package's tests are not generated yet"));
    package.files = tree;
    return package;
}

std::string packedText(const QString& path, const QString& shownName) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(shownName, {core::tr("cannot be read: {0}"), file.errorString().toStdString()});
    if (file.size() > mostFileBytes)
        throw Error(shownName,
                    {core::tr("the file is larger than the limit of {0} MB"), mostFileBytes >> 20});
    QByteArray bytes = file.readAll();
    const std::string_view view(bytes.data(), bytes.size());
    // A large case may be one line, far longer than a person's text has.
    if (!bytes.contains('\0') && !bytes.startsWith("\xEF\xBB\xBF") && core::isUtf8(view)) {
        bytes.replace("\r\n", "\n").replace('\r', '\n');
        return (bytes.isEmpty() || bytes.endsWith('\n') ? bytes : bytes += '\n').toStdString();
    }
    std::string text;
    try {
        core::LineReader lines(view);
        while (const auto line = lines.nextAsTyped())
            text += line->text + '\n';
    } catch (const core::InputError& error) {
        throw Error(core::Message::untranslated(error.describe(shownName.toStdString())));
    }
    return text;
}

} // namespace mohreh::judge
