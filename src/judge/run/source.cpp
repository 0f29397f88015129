#include "judge/run/source.h"

#include <QDir>
#include <QStringDecoder>

namespace mohreh::judge {
namespace {

constexpr qint64 mostSourceBytes = 4 << 20;

QRegularExpression linesLike(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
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

QByteArray withoutByteOrderMark(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked == QStringConverter::Utf8)
        return bytes.mid(3);
    return marked ? QString(QStringDecoder(*marked).decode(bytes)).toUtf8() : bytes;
}

Source::Source(const QString& path, Language assumed)
    : path_(QDir::cleanPath(QFileInfo(path).absoluteFilePath())),
      language_(languageBySuffix(path)) {
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly))
        bytes_ = withoutByteOrderMark(file.read(std::min(file.size(), mostSourceBytes)));
    code_ = QString::fromUtf8(bytes_);
    if (language_ == Language::None)
        language_ = languageByText();
    if (!isCode() && assumed != Language::None)
        language_ = assumed;
    code_ = isCode() ? withoutCommentsAndStrings(code_, language_) : QString();
}

bool Source::hasSourceSuffix(const QString& path) {
    return languageBySuffix(path) != Language::None;
}

Language Source::languageBySuffix(const QString& path) {
    using enum Language;
    static const QMap<QString, Language> languages{
        {"c", C},       {"cpp", Cpp},    {"cc", Cpp},     {"cxx", Cpp},  {"c++", Cpp},
        {"py", Python}, {"py3", Python}, {"pyw", Python}, {"java", Java}};
    return languages.value(QFileInfo(path).suffix().toLower(), None);
}

QString Source::fileName() const {
    return QFileInfo(path_).fileName();
}

std::string Source::listing() const {
    constexpr qsizetype mostBytes = 256 << 10;
    return isCode() && bytes_.size() <= mostBytes ? QString::fromUtf8(bytes_).toStdString() : "";
}

std::string Source::line(int number) const {
    return QString::fromUtf8(bytes_.split('\n').value(number - 1))
        .trimmed()
        .left(200)
        .toStdString();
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
    static const QRegularExpression include = linesLike(R"(^\h*#\h*include\h*[<"])");
    static const QRegularExpression cpp(
        R"(#\h*include\h*<(\w+>|bits/)|\b(namespace|template|class|new|bool)\b|::)");
    static const QRegularExpression java(javaMainPattern);
    static const QRegularExpression python = linesLike(
        R"(^(def \w+\(.*|class \w+.*:\s*|import [\w.]+( as \w+)?(, ?[\w.]+)*\s*|from [\w.]+ import .*)$)"
        R"(|^\h*print\(|=.*\binput\(\))");
    if (has(include))
        return has(cpp) ? Language::Cpp : Language::C;
    if (has(java))
        return Language::Java;
    return has(python) ? Language::Python : Language::None;
}

bool Source::hasMain() const {
    static const QRegularExpression java(javaMainPattern);
    static const QRegularExpression others(R"(\bmain\s*\()");
    return has(language_ == Language::Java ? java : others);
}

bool Source::readsInput() const {
    static const QRegularExpression reading(
        R"(\b(stdin|fileinput|scanf|System\.in)\b|\binput\s*\(|\bopen\(0)"
        R"(|\bcin\b(?!\.(get|ignore)\(\)))"); // those two are mostly a last pause
    return has(reading);
}

QStringList Source::importedModules() const {
    static const QRegularExpression statement(
        R"((?:\bfrom\h+([\w.]+)\h+)?\bimport\b\h*(\([^)]*\)|(?:[^\n;\\]|\\\r?\n)*))",
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList modules;
    for (const QRegularExpressionMatch& match : statement.globalMatch(code_)) {
        const QString from = match.captured(1);
        if (!from.isEmpty())
            modules << from;
        for (QString name : match.captured(2).split(',')) {
            name = name.remove('(').remove(')').remove('\\').simplified().section(' ', 0, 0);
            if (!name.isEmpty() && name != "*")
                modules << (from.isEmpty() ? name : from + '.' + name);
        }
    }
    return modules;
}

bool Source::hasCodeInLegacyEncoding() const {
    return code_.contains(QChar::ReplacementCharacter) || code_.contains(QChar::Null);
}

} // namespace mohreh::judge
