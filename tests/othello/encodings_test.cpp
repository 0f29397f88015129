// Games whose names and comments are not Unicode.
#include "othello/formats/pgn_writer.h"
#include "othello/formats/sgf.h"
#include "support/othello_games.h"
#include "support/othello_reading.h"
#include "support/suite.h"

#include <QTest>

#include <unicode/unistr.h>

using namespace mohreh;
using namespace mohreh::othello;
using test::Reading;

namespace {

struct Script {
    const char* encoding;
    QString letters;
};

// In the last four, several of these letters end in the byte of a bracket, a brace or a backslash.
const std::array<Script, 8> scripts{{{"windows-1256", "ابپتجچدرزسشعفقگلمنوهي"},
                                     {"windows-1252", "éèàçñöüßÉJosemlr"},
                                     {"windows-1251", "абвгдежзиклмнопрстя"},
                                     {"windows-1250", "łřšžčěőąKovak"},
                                     {"shift_jis", "能表評十ソ倍マゼ黒白の打ち手"},
                                     {"gbk", "黑白棋手表錦誠謁診乗癨朷"},
                                     {"big5", "功許蓋也包因黑白棋手"},
                                     {"windows-949", "김이박흑백오델로똠"}}};

QByteArray encoded(const std::string& text, const char* encoding) {
    const auto units = icu::UnicodeString::fromUTF8(text);
    QByteArray bytes(4 * units.length() + 1, 0);
    bytes.resize(units.extract(0, units.length(), bytes.data(), bytes.size(), encoding));
    return bytes;
}

std::string wordsIn(const Script& script, std::mt19937_64& random) {
    QString words = script.letters.first(1);
    for (auto length = random() % 12; length > 0; --length) {
        words += random() % 6 == 0 ? QString(" (;)"[random() % 4]) : "";
        words += script.letters[static_cast<qsizetype>(random() % script.letters.size())];
    }
    return words.toStdString();
}

Tree gameIn(const Script& script, std::mt19937_64& random) {
    Tree tree = treeOf({{},
                        test::randomGame(random),
                        {wordsIn(script, random), wordsIn(script, random), "", "", "", ""}});
    for (const Tree::Id id : tree.lineThrough(Tree::root)) {
        if (random() % 20 == 0)
            addComment(tree, id, wordsIn(script, random));
    }
    return tree;
}

QString namesOf(const Record& record) {
    return QString::fromStdString(record.tags.dark + '/' + record.tags.light);
}

} // namespace

class EncodingsTest : public QObject {
    Q_OBJECT

private slots:
    void aGuessDecidesNoMove_data() {
        QTest::addColumn<int>("number");
        for (int number = 0; const Script& script : scripts)
            QTest::newRow(script.encoding) << number++;
    }
    void aGuessDecidesNoMove() {
        QFETCH(int, number);
        const Script& script = scripts.at(number);
        std::mt19937_64 random(number);
        int read = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const Tree tree = gameIn(script, random);
            const Record game = recordOf(tree, tree.mainEnd());
            const std::array texts{writeSgf(tree), writePgn(tree), write(game, Format::Ggf)};
            const QByteArray bytes =
                encoded(texts.at(trial % 3), script.encoding).replace("CA[UTF-8]", "");
            const Reading guessed(bytes);
            QVERIFY2(guessed.assumed, bytes.toPercentEncoding(" []();"));
            if (guessed.faults.isEmpty()) {
                QVERIFY2(guessed.games.size() == 1 && guessed.games[0].moves == game.moves,
                         bytes.toPercentEncoding(" []();"));
                ++read;
            }
            for (const Record& found : guessed.games)
                QVERIFY2(found.moves == game.moves, bytes.toPercentEncoding(" []();"));

            const Reading stated(bytes, {}, script.encoding);
            QCOMPARE(stated.faults, QStringList());
            QCOMPARE(stated.games.at(0).moves, game.moves);
            QCOMPARE(namesOf(stated.games.at(0)), namesOf(game));
        }
        QVERIFY2(read > 150, "most games need no refusal");
    }

    void aDeclaredEncodingNeedsNoMessage() {
        std::mt19937_64 random(9);
        QByteArray file;
        std::vector<std::string> written;
        for (int game = 0; game < 800; ++game) {
            const Script& script = scripts.at(random() % scripts.size());
            written.push_back(writeSgf(gameIn(script, random)));
            file += encoded(written.back(), script.encoding).replace("UTF-8", script.encoding);
        }
        const Reading reading(file, {}, "koi8-r");
        QVERIFY(!reading.assumed);
        QCOMPARE(reading.games.size(), written.size());
        for (std::size_t game = 0; game < written.size(); ++game)
            QCOMPARE(reading.games[game].sgf, written[game]);
    }

    void aDeclarationEndsWithItsGame() {
        const Reading reading(
            "(;CA[windows-1251]PB[\xDF];B[f5](;W[d6]C[\xDF])(;W[f6]))\n(;GM[2]PB[\xDA\xE1\xED])",
            {}, "cp1256");
        QCOMPARE(namesOf(reading.games.at(0)) + namesOf(reading.games.at(1)), "Я/علي/");
        QCOMPARE(reading.assumed->line, 2);
    }

    void aDeclarationThatCannotHoldIsNoSilentGuess() {
        for (const QByteArray name : {"klingon", "UTF-8", "UTF-16", "ibm037"})
            QVERIFY2(Reading("(;CA[" + name + "]PB[Jos\xE9];B[f5])").assumed, name);
    }

    void aDeclaredLatin1GivesWay() {
        const QByteArray big5 = "(;CA[ISO-8859-1];B[f5]C[\xA6\xA8\xA5\x5C];W[d6])";
        const Reading guessed(big5);
        QVERIFY(guessed.assumed && guessed.transcripts != QStringList("f5"));
        QCOMPARE(Reading(big5, {}, "big5").transcripts, QStringList("f5d6"));
        const Reading latin("(;CA[ISO-8859-1]PB[O\x92N\xE9il])");
        QVERIFY(!latin.assumed);
        QCOMPARE(namesOf(latin.games.at(0)), "O’Néil/");
    }

    // Each is a Shift_JIS text that is taken for another.
    void aBracketThatMayBeHalfALetterIsRefused() {
        for (const char* game : {"(;B[f5]C[\x94\x5C];W[d6])", "(;B[f5]C[(\x95\x5D)];W[d6])",
                                 "(;B[f5]C[(\x95\x5D)\nx];W[d6])"}) {
            QStringList faults;
            int games = 0;
            readRecords(core::LineReader::sourceOf(game),
                        {[&](Record&&) { ++games; },
                         [&](const core::InputError& error) { faults << error.what(); }},
                        {}, {"", "windows-1252"});
            QCOMPARE(games, 0);
            QCOMPARE(faults.value(0), "the moves depend on the encoding, which must be stated");
        }
    }
};

MOHREH_SUITE(EncodingsTest)
#include "encodings_test.moc"
