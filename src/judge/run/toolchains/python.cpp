#include "judge/error.h"
#include "judge/run/toolchains/toolchain.h"
#include "judge/run/toolchains/tools.h"

#include <QDir>

namespace mohreh::embedded {
extern const std::string_view probeInPython;
} // namespace mohreh::embedded

namespace mohreh::judge {
namespace {

// Whether a file surely runs the same without the installed packages and `exit()`.
bool needsOnlyStandardPython(const Source& source) {
    static const QString usual = "(sys|os|math|collections|itertools|functools|heapq|bisect|copy|"
                                 "random|re|string|typing|dataclasses|enum|time|operator|io|"
                                 "contextlib|runpy|socket)";
    static const QRegularExpression usualImport(
        R"(^\h*(from\h+)" + usual + R"(\h+import\b|import\h+()" + usual + R"(\h*,?\h*)+\r?$))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression others(R"(import|(?<!sys\.)\b(exit|quit|eval|exec)\b)");
    return !QString(source.code()).remove(usualImport).contains(others);
}

class Python final : public Toolchain {
public:
    Python(QString path, QString userBase, QString userPackages)
        : path_(std::move(path)), userBase_(std::move(userBase)),
          userPackages_(std::move(userPackages)) {}

    QStringList folders() const override {
        return foldersOfTool(path_) + foldersOfTool(baseOfEnvironment()) +
               QStringList(userPackages_);
    }
    QStringList interpreter() const override { return {path_}; }

    std::pair<QString, std::string_view> probe() const override {
        return {"probe.py", embedded::probeInPython};
    }

    // A file that is called random.py would be imported in place of Python's own.
    QString nameOfCopy(const Source& source, const QString& usual, Role role) const override {
        const bool importsItsName =
            source.importedModules().contains(QFileInfo(usual).completeBaseName());
        if (role == Role::Alone || (role == Role::Main && importsItsName))
            return usual.chopped(source.fileName().size()) + "submission.py";
        return usual;
    }

    Command build(const Build& build) const override {
        const QString entry = build.entry.isEmpty() ? build.main : build.entry;
        QStringList words{path_, "-B"};
        // Looking for packages can take most of a case's time.
        if (needsOnlyStandardPython(build.source) &&
            needsOnlyStandardPython(Source(build.pathOf(entry))))
            words << "-S";
        return {words << build.pathOf(entry),
                {{"PYTHONUTF8", "1"}, {"PYTHONHASHSEED", "0"}, {"PYTHONUSERBASE", userBase_}}};
    }

private:
    // A virtual environment may have a copy of the interpreter, and says where that came from.
    QString baseOfEnvironment() const {
        static const QRegularExpression home(R"(^home\h*=\h*(.*\S))",
                                             QRegularExpression::MultilineOption);
        const Source settings(QFileInfo(path_).path() + "/../pyvenv.cfg");
        const QRegularExpressionMatch found = home.match(QString::fromUtf8(settings.bytes()));
        return found.hasMatch() ? QDir::fromNativeSeparators(found.captured(1)) + "/python" : path_;
    }

    QString path_;
    QString userBase_;
    QString userPackages_;
};

} // namespace

// What has Python's name may be a stand-in. Some fail, as the one that advertises the Microsoft
// Store does, and a version manager's takes ten times as long to start as the interpreter behind
// it.
std::unique_ptr<Toolchain> findPython(const std::stop_token& stop) {
    constexpr auto question = "import site, sys\n"
                              "print(sys.executable, site.getuserbase(), "
                              "site.getusersitepackages(), sep='\\n')";
    const QStringList names =
        onWindows ? QStringList{"py", "python", "python3"} : QStringList{"python3", "python"};
    const TemporaryFolder empty;
    for (const QString& python : allToolsNamed(names)) {
        try {
            const Run asked = runProcess(
                {{python, "-X", "utf8", "-S", "-c", question}, empty.path(), {}, {}}, stop);
            const QStringList said =
                QDir::fromNativeSeparators(QString::fromStdString(asked.output)).split('\n');
            if (asked.succeeded())
                return std::make_unique<Python>(QFileInfo(said[0]).isExecutable() ? said[0]
                                                                                  : python,
                                                said.value(1), said.value(2));
        } catch (const StartError&) {
            continue;
        }
    }
    failToFind(onWindows ? "python" : "python3", Language::Python);
}

} // namespace mohreh::judge
