#include "engines/othello_driver.h"
#include "support/files.h"
#include "support/othello_games.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace mohreh;
using namespace mohreh::engines;
using namespace mohreh::test;

namespace {

using Entry = othello::Collection::Entry;

bool plainlyMatches(const std::string& name, const QString& typed) {
    return std::ranges::all_of(typed.split(' '), [&](const QString& word) {
        return QString::fromStdString(name).contains(word, Qt::CaseInsensitive);
    });
}

bool plainlyPasses(const Entry& game, const GameQuery& query) {
    const othello::Tags& tags = game.record.tags;
    return ((query.colour != GameQuery::Colour::Light && plainlyMatches(tags.dark, query.player)) ||
            (query.colour != GameQuery::Colour::Dark &&
             plainlyMatches(tags.light, query.player))) &&
           plainlyMatches(tags.event, query.event) &&
           (query.years.isEmpty() || game.year >= 2002) &&
           (query.result == GameQuery::Result::Any || game.darksLead > 0);
}

} // namespace

class OthelloListTest : public QObject {
    Q_OBJECT

private slots:
    void namesMatchAsPeopleTypeThem_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("found");
        QTest::newRow("either order") << "Takanashi Yusuke" << "Yusuke Takanashi" << true;
        QTest::newRow("a comma") << "Takanashi Yusuke" << "takanashi, yusuke" << true;
        QTest::newRow("no accent") << "Zoé" << "zoe" << true;
        QTest::newRow("an accent too many") << "Zoe" << "ZOÉ" << true;
        QTest::newRow("a stroke") << "Søren Łukasz" << "soren lukasz" << true;
        QTest::newRow("a hyphen") << "Jean-Luc O’Neil" << "jean luc oneil" << true;
        QTest::newRow("Arabic letters") << "علي كريمي" << "کریمی علی" << true;
        QTest::newRow("Persian letters") << "کیان" << "كيان" << true;
        QTest::newRow("a half space") << "علی‌رضا" << "علیرضا" << true;
        QTest::newRow("another name") << "Takanashi Yusuke" << "Yusuke Tamenori" << false;
        QTest::newRow("one word of each player") << "Ada" << "Ada Other" << false;
    }

    void namesMatchAsPeopleTypeThem() {
        QFETCH(QString, name);
        QFETCH(QString, typed);
        QFETCH(bool, found);
        const auto files = std::make_shared<io::GameFiles>();
        files->games.add({.tags = {name.toStdString(), "Other", {}, {}, {}, {}}});
        QCOMPARE(GameIndex(files->games, [](double) {}).select({typed}).size(), found ? 1 : 0);
    }

    void theIndexAgreesWithAPlainFilter() {
        std::mt19937_64 random(1);
        const auto word = [&] {
            return std::string{"ABC"[random() % 3], "abc"[random() % 3], "abc"[random() % 3]};
        };
        const auto files = std::make_shared<io::GameFiles>();
        for (int game = 0; game < 500; ++game) {
            files->games.add({{},
                              randomGame(random),
                              {word() + ' ' + word(),
                               word(),
                               word(),
                               {},
                               std::to_string(2000 + random() % 4),
                               {}}});
        }
        const GameIndex index(files->games, [](double) {});
        for (int trial = 0; trial < 200; ++trial) {
            const auto part = [&] { return QString::fromStdString(word()).left(random() % 3); };
            const GameQuery query{part() + ' ' + part(),
                                  trial % 2 == 0 ? "" : "2002-",
                                  static_cast<GameQuery::Result>(random() % 2),
                                  GameQuery::Light,
                                  random() % 2 == 0,
                                  static_cast<GameQuery::Colour>(random() % 3),
                                  part()};
            std::vector<int> plain;
            for (int game = 0; game < files->games.size(); ++game) {
                if (plainlyPasses(files->games[game], query))
                    plain.push_back(game);
            }
            std::ranges::stable_sort(plain, [&](int first, int second) {
                const std::string one = files->games[first].record.tags.light;
                const std::string other = files->games[second].record.tags.light;
                return query.descending ? other < one : one < other;
            });
            QCOMPARE(index.select(query), plain);
        }
    }

    void aPlayerIsSummedUpFromTheListedGames() {
        const QTemporaryDir home;
        OthelloDriver app(home.path());
        othello::PlayerSummary summary;
        connect(&app.engine, &OthelloEngine::viewChanged,
                [&](const OthelloView& view) { summary = view.summary.value_or(summary); });
        app.paste("[Black \"Ada\"]\n[White \"Bo\"]\ne6f4e3f6g5d6e7f5c5\n\n"
                  "[Black \"Bo\"]\n[White \"Ada\"]\ne6f4e3f6g5d6e7f5c5\n\n"
                  "[Black \"Ada\"]\n[White \"Cy\"]\n[Result \"32-32\"]\nf5d6c3d3c4\n\n"
                  "[Black \"Bo\"]\n[White \"Cy\"]\nf5\n");
        app.engine.setQuery({"ada"});
        app.settle();
        app.engine.reviewListed(app.list());
        app.settle();
        QCOMPARE(summary.reviewed, 3);
        QCOMPARE(summary.results[0].wins + 10 * summary.results[0].draws, 11);
        QCOMPARE(summary.results[1].losses, 1);
        QCOMPARE(summary.openings[0].size(), 2);
        QVERIFY(summary.losses.byPhase[0] > 60 * othello::perDisc); // she was wiped out
        QCOMPARE(summary.losses.byPhase[1], 0);
        QCOMPARE(summary.departures.size(), 1); // of the two who played that game, one left first
        app.engine.openListedGame(app.list().files, 3);
        app.settle();
        QVERIFY(app.view().review->empty());
    }

    void reviewingAllOfMyGamesStoresEachReview() {
        const QTemporaryDir home;
        for (const char* name : {"a", "b"})
            writeFile(home.filePath("My games/") + name + ".sgf", "(;GM[2];B[f5];W[f4])");
        OthelloDriver app(home.path());
        app.engine.listMyGames();
        app.settle();
        QCOMPARE(*app.list().shown, std::vector({1, 0}));
        app.engine.reviewListed(app.list());
        app.settle();
        for (const char* name : {"a", "b"})
            QVERIFY(contentsOf(home.filePath("My games/") + name + ".sgf").contains("W[f4]XR["));
    }
};

MOHREH_SUITE(OthelloListTest)
#include "othello_list_test.moc"
