#include "problems/printed_answer.h"

#include "core/text.h"

#include <QRegularExpression>

namespace mohreh::problems {
namespace {

constexpr std::size_t mostRead = 1 << 16;
constexpr std::size_t mostWithoutTrace = 9;

struct Number {
    std::string digits;
    QString label; // what stands before it on its line, or above it; a list shares its label
};
using Numbers = std::vector<Number>;

QRegularExpression wordsLike(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::MultilineOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

// "Part 2", "2)" and "Answer 2 =" all become "part b".
QString withPartsInLetters(QString text) {
    for (int part = 0; part < 3; ++part) {
        text.replace(
            wordsLike(QString(R"((\bpart|بخش|قسمت)\h*%1\b|(?<![0-9.-])%1\h*[:)=]|^\h*%1\.\h)")
                          .arg(part + 1)),
            QString(" part %1 ").arg(QChar('a' + part)));
    }
    return text;
}

Numbers labelledNumbersIn(const std::string& output) {
    static const QString counted = "(steps?|moves?|states?|nodes?|bricks?|colou?rs?)";
    static const QRegularExpression others =
        wordsLike(R"((?<=[0-9])\.0+\b|[0-9]+\.[0-9]*[1-9][0-9]*(e[-+]?[0-9]+)?)"
                  R"(|(?<![0-9.])[0-9.]+\h*(ms|s|sec|seconds|)" +
                  counted +
                  R"()\b(?!\h*[:=]))"
                  R"(|(%|\b(time|mod|modulo|delta|Δ|size|)" +
                  counted + R"()\b)[ :=]*[0-9.]+|\bn\h*[:=]\h*[0-9]+)");
    static const QRegularExpression clockTime(R"(\b[0-9]{1,2}:[0-9]{2}:[0-9]{2}(\.[0-9]+)?)");
    static const QRegularExpression goesOn = wordsLike(R"(\A[^\w\n]*(or|and|maybe|یا)?[^\w\n]*\z)");
    // As "B = ?," before "C =".
    static const QRegularExpression unanswered =
        wordsLike(R"(^.*[,;?-]\h*(?=(part\h*)?[abc]\h*[:=]?$))");
    static const QRegularExpression number("-?[0-9]+");
    // A long trace ends with its answer.
    const std::size_t start =
        output.size() > mostRead ? output.find('\n', output.size() - mostRead) : 0;
    QString text;
    for (const std::string_view line :
         core::split(std::string_view(output).substr(std::min(start, output.size())), "\r\n"))
        text += QString::fromStdString(core::cleaned(line)) + '\n';
    text = withPartsInLetters(text.remove(clockTime)).remove(others);
    Numbers numbers;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
        const QString before = text.sliced(end, match.capturedStart() - end);
        numbers.push_back({match.captured().toStdString(),
                           !numbers.empty() && before.contains(goesOn)
                               ? numbers.back().label
                               : before.trimmed().section('\n', -1).remove(unanswered)});
        end = match.capturedEnd();
    }
    return numbers;
}

// "A" alone is a label where it is all that there is, or follows a word such as "part".
QRegularExpression labelOf(int part) {
    static const std::array inPersian{"الف", "ب", "(ج|پ)"};
    return wordsLike(
        QString(
            R"((^\W*|\b(part|answer|ans|for|to|بخش|قسمت)\W*)(%1|%2)(\W*$|\h*[:)=(]|\h+(is|answer)\b))")
            .arg(QChar('a' + part), inPersian.at(part)));
}

Numbers withLabel(Numbers numbers, const QRegularExpression& label, bool has = true) {
    std::erase_if(numbers,
                  [&](const Number& number) { return number.label.contains(label) != has; });
    return numbers;
}

// A sum and its remainder are one answer.
std::vector<std::string> distinct(const Numbers& numbers, std::uint64_t delta) {
    std::map<std::string, std::string> byRemainder;
    for (const Number& number : numbers) {
        const auto value = core::parseNumber<std::uint64_t>(number.digits);
        const std::string remainder = value ? std::to_string(*value % delta) : number.digits;
        if (!byRemainder.contains(remainder) || value < delta)
            byRemainder[remainder] = number.digits;
    }
    std::vector<std::string> answers;
    answers.reserve(byRemainder.size());
    for (const auto& [remainder, digits] : byRemainder)
        answers.push_back(digits);
    return answers;
}

} // namespace

std::vector<std::string> resultsIn(const std::string& output) {
    std::vector<std::string> results;
    for (const Number& number : labelledNumbersIn(output))
        results.push_back(number.digits);
    return results;
}

bool isAnswerSheet(const std::string& text) {
    constexpr std::size_t mostBytes = 500;
    static const QRegularExpression labels = wordsLike(
        R"(\b([abc]|part|ans|answers?|javab|result|score|the|my|is|for|to|بخش|قسمت|جواب|پاسخ|نتیجه|امتیاز|الف|ب|ج|پ)\b)");
    static const QRegularExpression letter = wordsLike(R"([\p{L}\x{FFFD}\x00])");
    if (text.size() > mostBytes)
        return false;
    const QString plain = withPartsInLetters(QString::fromStdString(core::cleaned(text)));
    const Numbers numbers = labelledNumbersIn(text);
    for (int part = 0; part < 3; ++part) {
        if (!withLabel(numbers, labelOf(part)).empty())
            return true;
    }
    return !QString(plain).remove(labels).contains(letter) && !numbers.empty() &&
           numbers.size() <= 3;
}

std::vector<std::string> answersIn(const std::string& output, wall::ContestPart part,
                                   std::uint64_t delta) {
    static const QRegularExpression answer = wordsLike(R"(\b(ans|answer|javab|جواب|پاسخ)\b)");
    static const QRegularExpression result = wordsLike(R"(\b(result|نتیجه)\b)");
    static const QRegularExpression amount = wordsLike(R"(\b(score|sum|total|best|امتیاز)\b)");
    const int own = static_cast<int>(part);
    Numbers numbers = labelledNumbersIn(output);
    std::vector<std::string> ofPart = distinct(withLabel(numbers, labelOf(own)), delta);
    // In a trace of its steps, "2:" or "b=" is no part's label.
    const bool mayBeTrace = ofPart.size() > 1 || numbers.size() > mostWithoutTrace;
    for (const int other : {(own + 1) % 3, (own + 2) % 3})
        numbers = withLabel(numbers, labelOf(other), false);
    const bool saysWhich = distinct(withLabel(numbers, answer), delta).size() == 1;
    if (!ofPart.empty() && !(mayBeTrace && saysWhich))
        return ofPart;
    for (const QRegularExpression* word : {&answer, &result, &amount}) {
        if (const Numbers labelled = withLabel(numbers, *word); !labelled.empty()) {
            numbers = labelled;
            break;
        }
    }
    if (numbers.size() == 3 && distinct(numbers, delta).size() > 1)
        return {numbers[own].digits};
    return distinct(numbers, delta);
}

} // namespace mohreh::problems
