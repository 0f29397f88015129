#include "core/encoding.h"
#include "fuzz/properties.h"
#include "io/files.h"
#include "judge/error.h"
#include "judge/package/package.h"
#include "judge/package/packed_text.h"

#include <QDir>
#include <QRegularExpression>

namespace mohreh::test {
namespace {

void write(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    if (QFile file(path); file.open(QIODevice::WriteOnly))
        file.write(bytes);
}

bool isTaken(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const judge::Error& error) {
        require(*error.what() != 0 && core::isUtf8(error.what()), "a refusal has a cause");
        return false;
    }
}

} // namespace

bool zipHolds(std::string_view bytes) {
    const QTemporaryDir folder;
    write(folder.filePath("a.zip"), QByteArrayView(bytes).toByteArray());
    return isTaken([&] {
        const io::FileTree tree(folder.filePath("a.zip"), {});
        for (const io::UnpackedFile& file : tree.files()) {
            require(file.path.isEmpty() != file.whyNot.empty(), "a file has a path or a reason");
            require(file.path.isEmpty() || QDir::cleanPath(file.path).startsWith(file.root + '/'),
                    "nothing is unpacked outside its folder");
        }
    });
}

bool packageHolds(std::string_view bytes) {
    static const QRegularExpression plainName(R"(^\w[\w.]*(/\w[\w.]*)*$)");
    const QTemporaryDir folder;
    QMap<QString, QByteArray> files;
    QString name;
    for (const QByteArray& line : QByteArrayView(bytes).toByteArray().split('\n')) {
        if (line.startsWith("== "))
            name = line.mid(3);
        else if (name.contains(plainName))
            files[name] += line + '\n';
    }
    for (const auto& [path, text] : files.asKeyValueRange())
        write(folder.filePath(path), text);
    return isTaken([&] {
        const judge::Package package = judge::readPackage(folder.path());
        require(package.seconds.value_or(1) > 0 && package.megabytes != 0, "limits are positive");
        for (const judge::PackedCase& test : package.cases) {
            require(test.inputPath.startsWith(folder.path()), "a case lies in its package");
            require(core::isUtf8(judge::packedCase(test.inputPath, test.name)), "a case is UTF-8");
        }
        for (const int test : package.scoring ? package.scoring->tests() : std::vector<int>())
            require(test >= 0 && test < std::ssize(package.cases), "points are for its own cases");
    });
}

} // namespace mohreh::test
