#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace mohreh::judge {

enum class Language { None, Executable, C, Cpp, Python, Java };
inline constexpr std::size_t languageCount = 6;

// The method at which Java starts, and no other of that name.
inline const QString javaMainPattern = R"(\bvoid\s+main\s*\(\s*(final\s+)?(java\.lang\.)?String\s*)"
                                       R"(((\[\s*\]|\.\.\.)\s*[\w$]+|[\w$]+\s*\[\s*\])\s*\))";

// In UTF-8, if there is a mark.
QByteArray withoutByteOrderMark(const QByteArray& bytes);

// What a file is, by its suffix or else by its text. A file that cannot be read has no text.
class Source {
public:
    // `assumed` is the language of a file that shows none.
    explicit Source(const QString& path, Language assumed = Language::None);

    const QString& path() const { return path_; }
    QString fileName() const;
    // In UTF-8 and without the mark, if the file has a byte order mark.
    const QByteArray& bytes() const { return bytes_; }
    // Without comments and strings.
    const QString& code() const { return code_; }
    bool has(const QRegularExpression& pattern) const { return code_.contains(pattern); }
    Language language() const { return language_; }
    bool isCode() const { return language_ != Language::None && language_ != Language::Executable; }
    bool isCOrCpp() const { return language_ == Language::C || language_ == Language::Cpp; }
    // To be shown. Empty unless it is code of a size that a person may have written.
    std::string listing() const;
    // From 1, and trimmed.
    std::string line(int number) const;

    // Of C, C++ or Java.
    bool hasMain() const;
    // Whether it names a usual way to read the standard input.
    bool readsInput() const;
    // Those that a Python file may mean: `from a import b` gives "a" and "a.b".
    QStringList importedModules() const;
    // Whether what is not UTF-8 in it lies outside its comments and strings, where it stops a
    // compiler.
    bool hasCodeInLegacyEncoding() const;

    // Without reading the file.
    static bool hasSourceSuffix(const QString& path);
    static Language languageBySuffix(const QString& path);

private:
    Language languageByText() const;

    QString path_;
    QByteArray bytes_;
    QString code_;
    Language language_;
};

} // namespace mohreh::judge
