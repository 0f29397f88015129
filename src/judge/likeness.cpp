#include "judge/likeness.h"

#include <QCryptographicHash>
#include <QSet>

namespace mohreh::judge {
namespace {

constexpr qsizetype leastTokens = 80;
constexpr qsizetype mostBytes = 1 << 20;

QSet<QString> wordsIn(const QString& text) {
    const QStringList words = text.split(' ');
    return {words.begin(), words.end()};
}

bool isKeyword(const QString& word, Language language) {
    static const QSet<QString> python = wordsIn(
        "False None True and as assert break class continue def del elif else except finally for "
        "from global if import in is lambda nonlocal not or pass raise return try while with "
        "yield");
    static const QSet<QString> others = wordsIn(
        "and auto bool boolean break byte case catch char class const constexpr continue default "
        "define delete do double else enum extends false final float for goto if implements import "
        "int long namespace new not null nullptr operator or private protected public return short "
        "signed sizeof static struct switch template this throw throws true try typedef typename "
        "unsigned using void while");
    return (language == Language::Python ? python : others).contains(word);
}

// A program may use one of these for a variable too, so only one in the place of another counts.
bool isLibraryName(const QString& word) {
    static const QSet<QString> names = wordsIn(
        "ArrayDeque ArrayList HashMap HashSet Integer LinkedList Long TreeMap TreeSet abs add all "
        "any "
        "append appendleft back begin bisect_left bisect_right ceil cerr chr clear copy count cout "
        "deepcopy deque dict discard empty end enumerate erase extend find first float floor front "
        "frozenset gcd get heappop heappush index input insert int int32_t int64_t items keys lcm "
        "len "
        "list lower lower_bound map max max_element min min_element multiset ord pop pop_back "
        "pop_front popleft pow print printf println priority_queue push_back push_front queue "
        "range "
        "rbegin remove rend reverse reversed round second set size sort sorted sqrt stack str sum "
        "tuple uint32_t uint64_t unordered_map unordered_set upper upper_bound values vector zip");
    return names.contains(word);
}

// Of Python, whose line ends and indentation are no mere spacing outside brackets.
class Layout {
public:
    void take(const QString& token, QStringList& tokens) {
        if (token.startsWith('\n')) {
            if (brackets_ == 0)
                indent_ = token.size();
            return;
        }
        if (indent_ > 0) {
            while (indents_.size() > 1 && indents_.last() > indent_)
                indents_.removeLast();
            if (indents_.last() < indent_)
                indents_ << indent_;
            dropDocstring(tokens);
            tokens << '\n' + QString::number(indents_.size());
            indent_ = 0;
        }
        if (token.size() == 1 && QStringView(u"([{").contains(token))
            ++brackets_;
        if (token.size() == 1 && QStringView(u")]}").contains(token))
            --brackets_;
        tokens << token;
    }

    static void dropDocstring(QStringList& tokens) {
        if (tokens.size() >= 2 && tokens.end()[-2].startsWith('\n') &&
            tokens.last().startsWith('"'))
            tokens.resize(tokens.size() - 2);
    }

private:
    QList<qsizetype> indents_{1};
    qsizetype indent_ = 1; // of a line that has had no token yet
    int brackets_ = 0;
};

QStringList tokensIn(const QString& text, Language language) {
    static const QString rest =
        R"("(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|[0-9][\w.]*|[\w$]+|\S)";
    static const QRegularExpression python(
        R"((?<skip>#.*|\\\r?\n)|\n\h*|"""[\s\S]*?"""|'''[\s\S]*?'''|)" + rest,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression others(R"((?<skip>/\*[\s\S]*?\*/|//.*|#\h*include.*)|)" + rest,
                                           QRegularExpression::UseUnicodePropertiesOption);
    const bool isPython = language == Language::Python;
    QStringList tokens;
    Layout layout;
    for (const QRegularExpressionMatch& match : (isPython ? python : others).globalMatch(text)) {
        if (match.hasCaptured("skip"))
            continue;
        if (isPython)
            layout.take(match.captured().replace('\'', '"'), tokens);
        else
            tokens << match.captured();
    }
    Layout::dropDocstring(tokens);
    return tokens;
}

} // namespace

bool Likeness::isSameAs(const Likeness& other) const {
    const auto isRenamed = [](const QString& name, const QString& otherName) {
        return name == otherName || !isLibraryName(name) || !isLibraryName(otherName);
    };
    return !digest.isEmpty() && digest == other.digest &&
           std::ranges::equal(names, other.names, isRenamed);
}

Likeness likenessOf(const KeptFiles& files, Language language) {
    if (language == Language::None || language == Language::Executable)
        return {};
    QStringList tokens;
    for (const KeptFile& file : files) {
        if (file.bytes.size() > mostBytes)
            return {};
        tokens << tokensIn(QString::fromUtf8(withoutByteOrderMark(file.bytes)), language);
    }
    if (tokens.size() < leastTokens)
        return {};
    Likeness likeness;
    QHash<QString, qsizetype> numbers;
    for (QString& token : tokens) {
        if ((!token[0].isLetter() && token[0] != '_') || isKeyword(token, language))
            continue;
        if (!numbers.contains(token)) {
            numbers[token] = likeness.names.size();
            likeness.names << token;
        }
        token = '@' + QString::number(numbers[token]);
    }
    likeness.digest =
        QCryptographicHash::hash(tokens.join(' ').toUtf8(), QCryptographicHash::Sha256).toHex();
    return likeness;
}

} // namespace mohreh::judge
