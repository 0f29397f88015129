#include "core/encoding.h"
#include "core/line_reader.h"
#include "core/text.h"
#include "support/checks.h"
#include "support/suite.h"

#include <QTest>

using namespace mohreh;
using namespace std::string_literals;

namespace {

// "1:a|3:b". The bytes arrive `step` at a time.
QString linesOf(const std::string& bytes, std::size_t step,
                const core::EncodingChoice& encoding = {}) {
    std::size_t sent = 0;
    core::LineReader reader(
        [&] {
            std::string chunk = bytes.substr(sent, step);
            sent += chunk.size();
            return chunk;
        },
        encoding);
    QStringList lines;
    while (const auto line = reader.next())
        lines << QString::number(line->number) + ':' + QString::fromStdString(line->text);
    return lines.join('|');
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void cleansWhatPeopleType() {
        QCOMPARE(core::cleaned("۱۰۲۸۹"), "10289");
        QCOMPARE(core::cleaned(" \u200F−۱۰\u00A0٣ "), "-10 3");
        QCOMPARE(core::cleaned("D۳، مهره"), "D3, مهره");
    }

    void parsesOnlyWholeNumbersThatFit() {
        QCOMPARE(core::parseNumber<int>("+12"), 12);
        for (const char* bad : {"", "+-1", "1x", "1.5", "2147483648"})
            QVERIFY2(!core::parseNumber<int>(bad), bad);
    }

    void quotesShortlyAndSafely() {
        QCOMPARE(core::quoted("a\x1B"), "\"a?\"");
        QCOMPARE(core::quoted(std::string(100, 'x')), '"' + std::string(24, 'x') + "...\"");
    }

    void readsAnyEncodingInAnyPieces() {
        const QString text = "a\r\n\r\n😀ب\rc\n";
        const std::u16string units = u"\uFEFF" + text.toStdU16String();
        std::string little;
        std::string big;
        for (const char16_t unit : units) {
            little += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
            big += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xFF)};
        }
        for (const auto& bytes : {text.toStdString(), "\xEF\xBB\xBF" + text.toStdString(), little,
                                  big, little.substr(2), big.substr(2)}) {
            for (const std::size_t step : {1, 2, 3, 1000})
                QCOMPARE(linesOf(bytes, step), "1:a|3:😀ب|4:c");
        }
        QCOMPARE(linesOf("7", 1), "1:7");
    }

    void readsUtf32AndRefusesDamagedUtf16() {
        QCOMPARE(linesOf("\xFF\xFE\0\0"
                         "7\0\0\0"s,
                         1),
                 "1:7");
        QCOMPARE(test::refusalOf([] {
                     linesOf("\xFF\xFE"
                             "a\0\0\xD8"s,
                             9);
                 }),
                 "f: the UTF-16LE text is damaged");
    }

    void oneEncodingIsAssumedForAllLines() {
        QStringList told;
        const auto tell = [&](const core::AssumedEncoding& assumed) {
            told << QString::fromStdString(assumed.note().describe("f"));
        };
        // The third line alone would be valid UTF-8.
        const std::string bytes = "a\r\n\xDA\xE1\xED\r\n\xD8\xA1";
        QCOMPARE(linesOf(bytes, 1000, {"", "cp1256", tell}), "1:a|2:علي|3:ط,");
        QCOMPARE(linesOf(bytes, 1, {"cp1256", "", tell}), "1:a|2:علي|3:ط,");
        QCOMPARE(linesOf("علی", 1, {"cp1256", "", tell}), "1:علی");
        QCOMPARE(linesOf("\xEF\xBB\xBFعلی\xFF", 9, {"", "cp1256", tell}), "1:علی\uFFFD");
        const QString guessed = "this is not Unicode, and its encoding is only guessed: ";
        QCOMPARE(told, QStringList({"f:2: " + guessed + "cp1256 gives \"علي\"",
                                    "f:2: \"علي\" was read in the encoding that you chose, cp1256",
                                    "f:1: " + guessed + "UTF-8 gives \"علی\uFFFD\""}));
    }

    void aStatedEncodingMustFit() {
        QCOMPARE(test::refusalOf([] { linesOf("\x82\xA0\n\n\x82 \n", 99, {"shift_jis"}); }),
                 "f:3: this is not text in the encoding shift_jis");
        for (const char* name : {"cp1256", "CP720", "gbk", "shift_jis", "cp949"})
            QVERIFY2(core::isKnownEncoding(name), name);
        for (const char* name : {"", "klingon", "../cp1256"})
            QVERIFY2(!core::isKnownEncoding(name), name);
    }

    void anyByteGivesUtf8() {
        for (int byte = 0x80; byte <= 0xFF; ++byte) {
            for (const std::string start : {"a", "\xDA\xE1\xED \xD1\xD6\xC7\xED\xED "}) {
                const std::string bytes = start + static_cast<char>(byte);
                QVERIFY(core::isUtf8(core::LineReader(bytes).nextAsTyped()->text));
            }
        }
    }

    void aWholeLineIsGivenWithoutWaitingForMore() {
        for (const char* sent : {"f5d6\n", "f5 d6\nc", "caf\xE9\n"}) {
            int reads = 0;
            core::LineReader reader([&] { return ++reads == 1 ? std::string(sent) : "x"s; });
            QVERIFY(reader.next());
            QCOMPARE(reads, 1);
        }
    }

    void refusesBinaryDataAndEndlessLines() {
        QCOMPARE(test::refusalOf([] { linesOf("abc\nb\0c"s, 9); }),
                 "f:2: this is not text; save the file as UTF-8");
        QCOMPARE(test::refusalOf([] { linesOf(std::string(3 << 20, 'x'), 1 << 16); }),
                 "f:1: the line is longer than the limit of 1 MB");
    }
};

MOHREH_SUITE(TextTest)
#include "text_test.moc"
