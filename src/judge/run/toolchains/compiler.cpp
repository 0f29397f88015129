#include "judge/run/toolchains/precompiled_library.h"
#include "judge/run/toolchains/toolchain.h"
#include "judge/run/toolchains/tools.h"

#include <QFileInfo>

namespace mohreh::embedded {
extern const std::string_view probeInC;
} // namespace mohreh::embedded

namespace mohreh::judge {
namespace {

bool isAscii(const QString& text) {
    return std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x80; });
}

// Windows takes a program's stack from its file. Each thread reserves as much, and a 32-bit program
// has little room for that.
QStringList linkFlags(const Limits& limits) {
    constexpr std::size_t mostMegabytes = 256;
    if (!onWindows)
        return {"-lm"};
    const std::size_t stack = std::clamp<std::size_t>(limits.megabytes, 8, mostMegabytes) << 20;
    return {"-static", QString("-Wl,--stack,%1").arg(stack), "-lws2_32"};
}

// LLVM's own build for Windows links as MSVC does, and refuses our flags. MinGW's is also `cc`.
QStringList compilersFor(Language language) {
    QStringList names = language == Language::C ? QStringList{"gcc", "clang", "cc"}
                                                : QStringList{"g++", "clang++", "c++"};
    if (onWindows)
        names.removeAt(1);
    return names;
}

class Compiler final : public Toolchain {
public:
    Compiler(Language language, const std::stop_token& stop)
        : isC_(language == Language::C), path_(toolNamed(compilersFor(language), language)),
          library_(path_, stop) {}

    QStringList folders() const override { return foldersOfTool(path_) << library_.folder(); }

    std::pair<QString, std::string_view> probe() const override {
        return {isC_ ? "probe.c" : "probe.cpp", embedded::probeInC};
    }

    // MinGW's compilers take names in the system's code page, which seldom has Persian letters.
    QString nameOfCopy(const Source& source, const QString& usual, Role /*role*/) const override {
        if (!needsAsciiName(source))
            return usual;
        return usual.chopped(source.fileName().size()) +
               QString("source-%1.txt").arg(qHash(source.fileName(), 0));
    }

    QByteArray bytesOfCopy(const Source& source) const override {
        if (!needsAsciiName(source))
            return source.bytes();
        return "#line 1 \"" + source.fileName().toUtf8() + "\"\n" + source.bytes();
    }

    Command build(const Build& build) const override {
        static const QRegularExpression voidMain(R"(\bvoid\s+main\s*\()");
        return {.words = {compile(build, "solution.exe", {"-O2"})},
                .hasExitCode = !isC_ || !build.source.has(voidMain)};
    }

    std::optional<Command> buildSanitized(const Build& build) const override {
        if (onWindows) // MinGW has none
            return std::nullopt;
        return Command{
            {compile(build, "sanitized.exe",
                     {"-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                      "-D_GLIBCXX_ASSERTIONS"})},
            {{"ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:color=never"},
             {"UBSAN_OPTIONS", "print_stacktrace=1:color=never"}}};
    }

private:
    static bool needsAsciiName(const Source& source) {
        return onWindows && source.isCOrCpp() && !isAscii(source.fileName());
    }

    // MinGW's compilers can crash on so large a header. A macro or a pragma before it could change
    // what it means.
    bool canUseLibrary(const Source& source) const {
        static const QRegularExpression first(R"(\A\s*#\h*include\h*<bits/stdc\+\+\.h>)");
        return !onWindows && path_.endsWith("/g++") && source.has(first);
    }

    Run attempt(const Build& build, const QStringList& flags, QStringList sources) const {
        QStringList command = QStringList(path_) + flags;
        if (onWindows && !isAscii(build.folder))
            command << "-save-temps"; // here, and not in the temporary folder by its full name
        if (!build.extraFiles.isEmpty())
            command << "-I./" + QFileInfo(build.main).path();
        for (const QString& name : build.extraFiles) {
            if (Source::hasSourceSuffix(name) && Source(build.pathOf(name)).isCOrCpp())
                sources << name;
        }
        sources.removeDuplicates();
        command << "-x" << (isC_ ? "c" : "c++");
        for (const QString& name : sources)
            command << "./" + name;
        return build.runTool(command + QStringList{"-x", "none"} + linkFlags(build.limits));
    }

    // Code from older contests uses names, such as `size` and `gets`, that newer standards took or
    // dropped.
    QString compile(const Build& build, const QString& name, const QStringList& flags) const {
        const QStringList standards = isC_ ? QStringList{"gnu17", "gnu11", "gnu89"}
                                           : QStringList{"gnu++20", "gnu++14", "gnu++11"};
        std::optional<Run> first;
        bool knewNoStandard = false;
        for (const QString& standard : standards) {
            QStringList all = flags + QStringList{"-DONLINE_JUDGE", "-w", "-std=" + standard};
            if (!onWindows)
                all << "-pthread";
            if (!first && canUseLibrary(build.source)) {
                library_.prepareFor(all);
                all << "-I" + library_.folder();
            }
            all << "-o" << name;
            Run run = attempt(build, all, {build.main});
            if (run.end == Run::End::Exited && run.code != 0 && !build.companions.isEmpty())
                run = attempt(build, all, QStringList(build.main) + build.companions);
            if (run.succeeded()) {
                QFile::setPermissions(build.pathOf(name),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
                return build.pathOf(name);
            }
            if (run.end != Run::End::Exited)
                build.fail(run);
            // An old compiler's first complaint is about the standard, and not the program.
            if (!first || knewNoStandard)
                first = run;
            knewNoStandard =
                QString::fromStdString(first->errors).section('\n', 0, 0).contains("-std=gnu");
        }
        build.fail(*first);
    }

    bool isC_;
    QString path_;
    mutable PrecompiledLibrary library_;
};

} // namespace

std::unique_ptr<Toolchain> findCompiler(Language language, const std::stop_token& stop) {
    return std::make_unique<Compiler>(language, stop);
}

} // namespace mohreh::judge
