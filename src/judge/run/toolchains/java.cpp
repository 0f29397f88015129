#include "core/encoding.h"
#include "judge/run/toolchains/toolchain.h"
#include "judge/run/toolchains/tools.h"

#include <QFileInfo>

namespace mohreh::embedded {
extern const std::string_view probeInJava;
} // namespace mohreh::embedded

namespace mohreh::judge {
namespace {

constexpr std::size_t ownMegabytes = 128; // what the virtual machine takes beside the heap

// Under a Persian locale, printf would write Persian digits.
const QStringList plainLocale{"-Duser.language=en",        "-Duser.country=US",
                              "-Duser.language.format=en", "-Duser.country.format=US",
                              "-Dfile.encoding=UTF-8",     "-Dstdout.encoding=UTF-8",
                              "-Dstderr.encoding=UTF-8"};

// The classes that a file declares. A nested one is named as Outer$Inner.
struct Classes {
    explicit Classes(const Source& source) {
        static const QRegularExpression landmarks(
            R"([{}]|(?<public>\bpublic\s+((final|abstract|strictfp)\s+)*)?)"
            R"((?<!\.)\b(class|interface|enum|record(?=\s+\w+\s*[(<]))\s+(?<name>[\w$]+)|)" +
                javaMainPattern,
            QRegularExpression::UseUnicodePropertiesOption);
        QStringList enclosing; // with an empty name for a block that is no class
        QString declared;
        for (const QRegularExpressionMatch& match : landmarks.globalMatch(source.code())) {
            if (match.captured() == "{") {
                enclosing << declared;
                declared.clear();
            } else if (match.captured() == "}") {
                enclosing = enclosing.mid(0, enclosing.size() - 1);
            } else if (match.hasCaptured("name")) {
                declared = match.captured("name");
                if (enclosing.isEmpty() && (ofFile.isEmpty() || match.hasCaptured("public")))
                    ofFile = declared;
            } else {
                withMain << enclosing.join('$');
            }
        }
    }

    QString entry() const {
        for (const QString& name : {ofFile, QString("Main")}) {
            if (withMain.contains(name))
                return name;
        }
        return withMain.value(0, ofFile);
    }

    QString ofFile; // the public one, or else the first
    QStringList withMain;
};

QString packageOf(const Source& source) {
    static const QRegularExpression package(R"(\bpackage\s+(\w+(\.\w+)*)\s*;)");
    const QRegularExpressionMatch match = package.match(source.code());
    return match.hasMatch() ? match.captured(1) + '.' : QString();
}

class Java final : public Toolchain {
public:
    QStringList folders() const override { return foldersOfTool(javac_) + foldersOfTool(java_); }
    QStringList interpreter() const override { return {java_}; }

    std::pair<QString, std::string_view> probe() const override {
        return {"Probe.java", embedded::probeInJava};
    }

    QString nameOfCopy(const Source& source, const QString& /*usual*/, Role role) const override {
        const QString name = role == Role::Part ? QFileInfo(source.path()).completeBaseName()
                                                : Classes(source).ofFile;
        return packageOf(source).replace('.', '/') + (name.isEmpty() ? "Main" : name) + ".java";
    }

    QByteArray bytesOfCopy(const Source& source) const override {
        const std::string bytes = source.bytes().toStdString();
        const std::string encoding = core::isUtf8(bytes) ? "UTF-8" : core::proposedEncoding(bytes);
        return QByteArray::fromStdString(core::toUtf8(bytes, encoding));
    }

    Command build(const Build& build) const override {
        QStringList command{javac_, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
                            "-J-XX:-UsePerfData"};
        for (const QString& option : plainLocale)
            command << "-J" + option;
        command << "-sourcepath" << "." << "-encoding" << "UTF-8" << "-d" << "." << build.main;
        QString entry = packageOf(build.source) + Classes(build.source).entry();
        for (const QString& name : build.extraFiles) {
            const Source grader(build.pathOf(name));
            if (grader.language() != Language::Java)
                continue;
            command << name;
            if (grader.hasMain())
                entry = packageOf(grader) + Classes(grader).entry();
        }
        if (const Run compiler = build.runTool(command); !compiler.succeeded())
            build.fail(compiler);
        // From the folder of a run, since Windows gives Java its arguments in a code page.
        const QString classes = "../" + QFileInfo(build.folder).fileName();
        return javaCommand(java_,
                           {"-DONLINE_JUDGE=true", "-Djava.io.tmpdir=.", "-cp", classes, entry},
                           build.limits);
    }

private:
    QString javac_ = toolNamed({"javac"}, Language::Java);
    QString java_ = toolNamed({"java"}, Language::Java);
};

} // namespace

std::unique_ptr<Toolchain> findJava() {
    return std::make_unique<Java>();
}

Command javaCommand(const QString& java, const QStringList& arguments, const Limits& limits) {
    QStringList words{java, QString("-Xmx%1m").arg(std::max<std::size_t>(limits.megabytes, 8)),
                      QString("-Xss%1m").arg(std::min<std::size_t>(limits.megabytes, 1024)),
                      "-XX:-UsePerfData"};
    if (arguments.filter("-XX:+Use").isEmpty())
        words << "-XX:+UseSerialGC"; // the others spend processor time on threads of their own
    return {.words = words + plainLocale + arguments, .moreMegabytes = ownMegabytes};
}

} // namespace mohreh::judge
