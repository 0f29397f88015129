#include "judge/package/package_files.h"

#include "io/files.h"
#include "judge/error.h"
#include "judge/package/packed_text.h"

#include <QDir>

#include <cmath>

namespace mohreh::judge {

PackageFiles::PackageFiles(const io::FileTree& tree, const QString& path, const QString& root)
    : shownRoot_(QDir(path).filePath(root)), encoding_(tree.encoding()) {
    for (const io::UnpackedFile& file : tree.files()) {
        if (file.name.startsWith(root))
            files_.emplace(file.name.sliced(root.size()), file);
    }
    followLinks();
}

// Subtasks often share their tests by links, which a zip keeps as names.
void PackageFiles::followLinks() {
    constexpr int mostSteps = 8;
    for (int step = 0; step < mostSteps; ++step) {
        std::map<QString, io::UnpackedFile> found;
        QStringList followed;
        for (const auto& [name, link] : files_) {
            if (link.linkTarget.isEmpty())
                continue;
            const QString target = QDir::cleanPath(name + "/../" + link.linkTarget);
            if (has(target) && files_[target].linkTarget.isEmpty())
                found[name] = files_[target];
            const QStringList inside = namesUnder(target + '/');
            for (const QString& other : inside) {
                io::UnpackedFile& copy = found[name + other.sliced(target.size())] = files_[other];
                if (!copy.linkTarget.isEmpty()) // it leads on from where it stood
                    copy.linkTarget = QDir('/' + name + other.sliced(target.size()) + "/..")
                                          .relativeFilePath('/' + other + "/../" + copy.linkTarget);
            }
            if (found.contains(name) || !inside.isEmpty())
                followed << name;
            if (std::ssize(found) + std::ssize(files_) > 2 * io::Room::mostFiles)
                fail(name,
                     {core::tr("it holds more than the limit of {0} files"), io::Room::mostFiles});
        }
        for (const QString& name : followed)
            files_.erase(name);
        files_.merge(found);
    }
}

PackageFiles PackageFiles::withConstants(const std::map<QString, QString>& constants) const {
    PackageFiles copy = *this;
    copy.constants_ = constants;
    return copy;
}

QByteArray PackageFiles::filledIn(const std::string& text) const {
    QByteArray bytes = QByteArray::fromStdString(text);
    for (const auto& [name, value] : constants_)
        bytes.replace("{{" + name.toUtf8() + "}}", value.toUtf8());
    return bytes;
}

std::string PackageFiles::text(const QString& name) const {
    return filledIn(packedText(pathOf(name), shown(name), encoding_)).toStdString();
}

QStringList PackageFiles::namesUnder(const QString& folder) const {
    QStringList names;
    for (auto file = files_.lower_bound(folder);
         file != files_.end() && file->first.startsWith(folder); ++file)
        names << file->first;
    return names;
}

QString PackageFiles::firstOf(const QStringList& names) const {
    const auto found = std::ranges::find_if(names, std::bind_front(&PackageFiles::has, this));
    return found == names.end() ? QString() : *found;
}

QString PackageFiles::shown(const QString& name) const {
    return QDir::cleanPath(shownRoot_ + '/' + name);
}

QString PackageFiles::pathOf(const QString& name) const {
    if (!has(name))
        fail(name, core::tr("the package needs this file, and it is missing"));
    const io::UnpackedFile& file = files_.at(name);
    if (file.path.isEmpty())
        fail(name, file.whyNot);
    return file.path;
}

io::Json PackageFiles::json(const QString& name) const {
    try {
        io::Json json = io::parseJson(text(name));
        if (!json.is_object())
            throw core::InputError(1, core::tr("this is not a JSON object"));
        return json;
    } catch (const core::InputError& error) {
        fail(name + ':' + QString::number(std::max<std::int64_t>(1, error.line())),
             {core::tr("cannot be read: {0}"), error.what()});
    }
}

PackedCase PackageFiles::caseOf(const QString& input, const QString& answer) const {
    for (const QString& name : {input, answer}) {
        if (!has(name))
            fail(name, core::tr("it is missing: the package's tests are not generated yet"));
    }
    return {shown(input), pathOf(input), shown(answer), pathOf(answer)};
}

ExtraFiles PackageFiles::extraFiles(const QStringList& names, const QString& folder) const {
    ExtraFiles extra;
    for (const QString& name : names) {
        try {
            extra.files[name.startsWith(folder) ? name.sliced(folder.size())
                                                : name.section('/', -1)] =
                filledIn(io::readFile(pathOf(name)));
        } catch (const core::InputError& error) {
            fail(name, core::Message::untranslated(error.what()));
        }
    }
    return extra;
}

QStringList PackageFiles::headersIn(const QString& folder) const {
    QStringList names = namesUnder(folder);
    names.removeIf([&](const QString& name) {
        return name.indexOf('/', folder.size()) >= 0 ||
               !(name.endsWith(".h") || name.endsWith(".hpp"));
    });
    return names;
}

CheckerProgram PackageFiles::checkerOf(const QString& name, CheckerStyle style) const {
    const QString folder = name.first(name.lastIndexOf('/') + 1);
    if (!name.section('/', -1).contains('.') || Source::hasSourceSuffix(name))
        return {{pathOf(name)}, style, false, extraFiles(headersIn(folder), folder)};
    refuse(name, core::tr("a checker in a language other than C, C++, Python and Java"));
}

void PackageFiles::fail(const QString& name, const core::Message& cause) const {
    throw Error(shown(name), cause);
}

void PackageFiles::refuse(const QString& name, const core::Message& what) const {
    fail(name, {core::tr("it asks for {0}, which Mohreh cannot honour"), what});
}

void PackageFiles::refuseValue(const QString& name, const QString& key,
                               const QString& value) const {
    const QString setting = value.isEmpty() ? key : key + ": " + value;
    refuse(name, core::Message::untranslated('"' + setting.left(200).toStdString() + '"'));
}

double PackageFiles::limit(const QString& name, const QString& key, double value) const {
    constexpr double most = 1 << 24;
    if (std::isnan(value) || value <= 0 || value > most)
        fail(name, {core::tr("{0} must be a number above 0, within reason"), key.toStdString()});
    return value;
}

QString PackageFiles::fileOfProgram(const QString& name, const QString& file) const {
    static const QRegularExpression plain(R"(^[\w-][\w.-]*$)");
    if (!file.isEmpty() && !file.contains(plain))
        refuse(name, {core::tr("a file named {0}"), file.toStdString()});
    return file;
}

void takeOnlyLanguagesWithGraders(Package& package) {
    package.languages.emplace();
    for (const auto& [language, grader] : package.graders)
        package.languages->insert(language);
}

} // namespace mohreh::judge
