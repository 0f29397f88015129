#include "judge/run/toolchains/toolchain.h"

#include "judge/error.h"
#include "judge/run/crash.h"

#include <QFile>

namespace mohreh::embedded {
extern const std::string_view probeExecutable;
} // namespace mohreh::embedded

namespace mohreh::judge {
namespace {

// A program that was handed in already built, or a script that names its interpreter.
class Executables final : public Toolchain {
public:
    std::pair<QString, std::string_view> probe() const override {
        return {"probe.exe", embedded::probeExecutable};
    }

    Command build(const Build& build) const override {
        const QString copy = build.pathOf(build.main);
        // A Source holds only the start of a large file.
        if (!QFile::remove(copy) || !QFile::copy(build.source.path(), copy))
            throw StartError({core::tr("{0}: there is no such file, or it cannot be read"),
                              build.source.fileName().toStdString()});
        QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return {{copy}};
    }
};

core::Message describeFailure(const Source& source, const Run& compiler) {
    const std::string name = source.fileName().toStdString();
    const std::string words = compiler.output + compiler.errors;
    if (compiler.end != Run::End::Exited)
        return {core::tr("{0} does not compile: the compiler passed its limits:\n{1}"), name,
                words};
    if (source.hasCodeInLegacyEncoding())
        return {core::tr("{0} does not compile, and {1}:\n{2}"), name, legacyEncodingMistake(),
                words};
    return {core::tr("{0} does not compile:\n{1}"), name, words};
}

// A compiler names the main file by its own name, or by that of its copy.
int lineOfFirstError(const Build& build, const Run& compiler) {
    const QRegularExpression complaint(
        QString(R"((?:^|[/\\])(?:%1|%2):(\d+):(?:\d+:)? (?:fatal )?error)")
            .arg(QRegularExpression::escape(build.source.fileName()),
                 QRegularExpression::escape(build.main.section('/', -1))),
        QRegularExpression::MultilineOption);
    return complaint.match(QString::fromStdString(compiler.output + compiler.errors))
        .captured(1)
        .toInt();
}

} // namespace

void Build::fail(const Run& compiler) const {
    CompileError error(describeFailure(source, compiler));
    error.line = lineOfFirstError(*this, compiler);
    throw CompileError(error);
}

QString Toolchain::nameOfCopy(const Source& /*source*/, const QString& usual, Role /*role*/) const {
    return usual;
}

std::unique_ptr<Toolchain> findToolchain(Language language, const std::stop_token& stop) {
    if (language == Language::C || language == Language::Cpp)
        return findCompiler(language, stop);
    if (language == Language::Python)
        return findPython(stop);
    if (language == Language::Java)
        return findJava();
    return std::make_unique<Executables>();
}

} // namespace mohreh::judge
