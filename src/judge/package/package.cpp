#include "judge/package/package.h"

#include "judge/error.h"
#include "judge/package/package_files.h"

namespace mohreh::judge {
namespace {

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

Package readPackage(const QString& path, const std::stop_token& stop,
                    const core::EncodingChoice& encoding) {
    const auto tree = std::make_shared<const io::FileTree>(path, stop, whyMacFolder, encoding);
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

} // namespace mohreh::judge
