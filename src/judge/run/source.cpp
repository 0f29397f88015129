#include "judge/run/source.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mohreh::judge {
namespace {

constexpr qint64 mostSourceBytes = 4 << 20;

Language languageBySuffix(const QString& path) {
    using enum Language;
    static const QMap<QString, Language> languages{
        {"c", C},       {"cpp", Cpp},    {"cc", Cpp},     {"cxx", Cpp},  {"c++", Cpp},
        {"py", Python}, {"py3", Python}, {"pyw", Python}, {"java", Java}};
    return languages.value(QFileInfo(path).suffix().toLower(), None);
}

// These hold code, or look as if they did, but are no programs in our languages.
bool hasOtherSuffix(const QString& path) {
    static const QStringList suffixes{"h",     "hpp",  "hh",  "md",  "html", "htm",
                                      "ipynb", "json", "tex", "rtf", "cs",   "go",
                                      "js",    "ts",   "kt",  "rs",  "rb",   "pas"};
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

QString withoutCommentsAndStrings(QString text, Language language) {
    static const QString strings = R"("(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')";
    static const QRegularExpression python(R"("""[\s\S]*?"""|'''[\s\S]*?'''|#.*|)" + strings);
    static const QRegularExpression others(R"(/\*[\s\S]*?\*/|//.*|)" + strings);
    return text.replace(language == Language::Python ? python : others, " ");
}

} // namespace

Source::Source(const QString& path)
    : path_(QFileInfo(path).absoluteFilePath()), language_(languageBySuffix(path)) {
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly))
        bytes_ = file.read(mostSourceBytes);
    code_ = QString::fromUtf8(bytes_);
    if (language_ == Language::None)
        language_ = languageByText();
    code_ = isCode() ? withoutCommentsAndStrings(code_, language_) : QString();
}

bool Source::hasSourceSuffix(const QString& path) {
    return languageBySuffix(path) != Language::None;
}

QString Source::fileName() const {
    return QFileInfo(path_).fileName();
}

std::string Source::line(int number) const {
    return QString::fromUtf8(bytes_.split('\n').value(number - 1))
        .trimmed()
        .left(200)
        .toStdString();
}

bool Source::has(const QString& pattern) const {
    return code_.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

Language Source::languageByText() const {
    // On some disks every file is marked as executable, so the mark alone says nothing.
    const bool isBinary = bytes_.contains('\0');
    const QString suffix = QFileInfo(path_).suffix().toLower();
    if (QFileInfo(path_).isExecutable() &&
        (bytes_.startsWith("#!") || bytes_.startsWith("\177ELF") ||
         (isBinary && QStringList{"", "exe", "out"}.contains(suffix))))
        return Language::Executable;
    if (isBinary || hasOtherSuffix(path_))
        return Language::None;
    if (has(R"(^\h*#\h*include\h*[<"])")) {
        const bool isCpp =
            has(R"(#\h*include\h*<(\w+>|bits/)|\b(namespace|template|class|new|bool)\b|::)");
        return isCpp ? Language::Cpp : Language::C;
    }
    if (has(R"(\bvoid\s+main\s*\(\s*(final\s+)?String\b)"))
        return Language::Java;
    if (has(R"(^(def \w+\(.*|class \w+.*:\s*|import [\w.]+( as \w+)?(, ?[\w.]+)*\s*|from [\w.]+ import .*)$)"
            R"(|^\h*print\(|=.*\binput\(\))"))
        return Language::Python;
    return Language::None;
}

bool Source::hasMain() const {
    return has(R"(\bmain\s*\()");
}

bool Source::imports(const Source& other) const {
    const QString name = QRegularExpression::escape(QFileInfo(other.path_).completeBaseName());
    return language_ == Language::Python && other.language_ == Language::Python &&
           has(R"(^\h*(from\h+|import\h+([\w. ]+,\h*)*))" + name + R"(\b)");
}

bool Source::needsOnlyStandardPython() const {
    static const QString usual = "(sys|os|math|collections|itertools|functools|heapq|bisect|copy|"
                                 "random|re|string|typing|dataclasses|enum|time|operator)";
    static const QRegularExpression usualImport(
        R"(^\h*(from\h+)" + usual + R"(\h+import\b|import\h+()" + usual + R"(\h*,?\h*)+\r?$))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression others(R"(import|(?<!sys\.)\b(exit|quit|eval|exec)\b)");
    return language_ == Language::Python && !QString(code_).remove(usualImport).contains(others);
}

bool Source::hasVoidMain() const {
    return language_ == Language::C && has(R"(\bvoid\s+main\s*\()");
}

bool Source::readsInput() const {
    return has(R"(\b(stdin|fileinput|scanf|System\.in)\b|\binput\s*\(|\bopen\(0)"
               R"(|\bcin\b(?!\.(get|ignore)\(\)))"); // those two are mostly a last pause
}

bool Source::isChessModule() const {
    // A program that runs a script must tell its operations apart, by their names or first letters.
    static const QRegularExpression dispatch(
        R"(["'](add|remove|move|is_mate|[armi])\b|getattr|eval|exec)");
    return language_ == Language::Python && has(R"(\bclass\s+(Board|Piece)\b)") &&
           !(readsInput() && QString::fromUtf8(bytes_).contains(dispatch));
}

QString Source::javaFileName() const {
    static const QRegularExpression declared(R"(\bpublic\s+((final|abstract)\s+)*class\s+(\w+))");
    for (const QRegularExpressionMatch& match : declared.globalMatch(code_)) {
        const QStringView before = QStringView(code_).first(match.capturedStart());
        if (before.count('{') == before.count('}'))
            return match.captured(3) + ".java";
    }
    return javaMainClass().section('.', -1) + ".java";
}

QString Source::javaMainClass() const {
    static const QRegularExpression landmarks(R"([{}]|\bclass\s+(\w+)|\bvoid\s+main\s*\()");
    static const QRegularExpression package(R"(\bpackage\s+([\w.]+)\s*;)");
    QString name = "Main";
    int depth = 0;
    for (const QRegularExpressionMatch& match : landmarks.globalMatch(code_)) {
        const QString text = match.captured();
        if (text.startsWith("void"))
            break;
        if (depth == 0 && text.startsWith("class"))
            name = match.captured(1);
        depth += static_cast<int>(text.count('{') - text.count('}'));
    }
    const QRegularExpressionMatch inPackage = package.match(code_);
    return inPackage.hasMatch() ? inPackage.captured(1) + '.' + name : name;
}

} // namespace mohreh::judge
