#include "chess/script_run.h"
#include "support/suite.h"

#include <QTest>

#include <map>
#include <random>

using namespace mohreh;
using namespace mohreh::chess;

namespace {

using Pawns = std::map<Position, Color>;

// Crowded about the kings, the axes and the ends of the range, or anywhere.
Position randomSquare(std::mt19937_64& random) {
    const auto coordinate = [&] {
        const std::array<std::uint64_t, 4> centres{0, 0, std::uint64_t{1} << 63, random()};
        const std::uint64_t centre = centres[random() % 4];
        return static_cast<std::int64_t>(centre + random() % 24 - 12);
    };
    return {coordinate(), coordinate()};
}

Pawns pawnsOf(const PawnMap& map) {
    Pawns pawns;
    map.forEachBin({}, 0, [&](const PawnMap::Bin& bin) {
        pawns[bin.corner] = bin.white == 1 ? Color::White : Color::Black;
    });
    return pawns;
}

absl::uint128 distance(Position first, Position second) {
    return Area::between(first, second).width() + Area::between(first, second).height();
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void theMapAgreesWithAPlainOneAndItsCopiesKeepStill() {
        std::mt19937_64 random(1);
        PawnMap map;
        Pawns plain;
        for (int round = 0; round < 150; ++round) {
            const PawnMap copy = map;
            const Pawns before = plain;
            for (int step = 0; step < 30; ++step) {
                const bool erases = !plain.empty() && random() % 100 < (round < 100 ? 30U : 95U);
                const Position square =
                    erases
                        ? std::next(plain.begin(), static_cast<int>(random() % plain.size()))->first
                        : randomSquare(random);
                QCOMPARE(map.at(square).has_value(), plain.contains(square));
                if (plain.erase(square) == 1)
                    map.erase(square);
                else
                    map.put(square, plain[square] = static_cast<Color>(random() % 2));
            }
            QCOMPARE(pawnsOf(map), plain);
            QCOMPARE(pawnsOf(copy), before);

            const Area area = Area::between(randomSquare(random), randomSquare(random));
            const Position from = randomSquare(random);
            const int level = static_cast<int>(random() % (round % 2 == 0 ? 5 : 62));
            const auto binOf = [&](Position square) {
                return Position{square.x >> level << level, square.y >> level << level};
            };
            std::size_t inside = 0;
            absl::uint128 nearest = absl::Uint128Max();
            Area bounds{from, from};
            std::map<Position, std::array<std::uint32_t, 2>> bins;
            for (const auto& [square, color] : plain) {
                inside += area.contains(square) ? 1 : 0;
                nearest =
                    area.contains(square) ? std::min(nearest, distance(from, square)) : nearest;
                bounds = bounds.including(square);
                if (Area{binOf(area.least), binOf(area.most)}.contains(binOf(square)))
                    ++bins[binOf(square)][static_cast<int>(color)];
            }
            QCOMPARE(map.countIn(area), inside);
            const auto found = map.nearest(from, area);
            QVERIFY((found ? distance(from, *found) : absl::Uint128Max()) == nearest);
            QVERIFY(map.boundsWith({from, from}) == bounds);
            map.forEachBin(area, level, [&](const PawnMap::Bin& bin) {
                QCOMPARE(bins.extract(bin.corner).mapped(), (std::array{bin.white, bin.black}));
            });
            QVERIFY(bins.empty());
        }
    }

    void aGameIsItsScriptAtEveryStepOfUndoAndRedo() {
        std::mt19937_64 random(2);
        const auto near = [&] {
            return Position{7 + static_cast<int>(random() % 7), 7 + static_cast<int>(random() % 7)};
        };
        ScriptRun game;
        for (int step = 0; step < 2500; ++step) {
            const Position square = near();
            const Piece piece = game.board().at(square).value_or(
                Piece{Sort::Pawn, static_cast<Color>(random() % 2), square});
            const AreaEdit edit{static_cast<AreaEdit::Kind>(random() % 4),
                                Area::between(square, near()), random() % 20, random()};
            if (step % 97 == 0) {
                const std::size_t before = game.board().pawns().size();
                const std::size_t size = edit.sizeOn(game.board());
                game.perform(edit);
                QCOMPARE(game.board().pawns().size(),
                         edit.kind == AreaEdit::Kind::Clear ? before - size : before + size);
            } else {
                game.perform(Operation{static_cast<Operation::Kind>(random() % 4), piece, near()});
            }
            QCOMPARE(game[game.cursor() - 1].mates,
                     game.board().isMate(Color::White) + 2 * game.board().isMate(Color::Black));
            if (step % 25 != 0)
                continue;
            game.seek(static_cast<int>(random() % (game.size() + 1)));
            Board plain;
            game.forEachOperation(game.cursor(),
                                  [&](const Operation& operation) { apply(plain, operation); });
            QCOMPARE(pawnsOf(game.board().pawns()),
                     Pawns(plain.pawns().begin(), plain.pawns().end()));
            QCOMPARE(game.board().king(Color::Black), plain.king(Color::Black));
            game.seek(std::max(0, game.size() - 2));
        }
        QVERIFY(game.size() > 2048);
    }

    void theWholeRangeCanBeScatteredButNotFilled() {
        ScriptRun game;
        QVERIFY(
            (AreaEdit{AreaEdit::Kind::FillWhite, {}}.sizeOn(game.board()) > AreaEdit::mostPawns));
        game.perform(AreaEdit{AreaEdit::Kind::Scatter, {}, 500, 1});
        QCOMPARE(game.board().pawns().size(), 500);
        game.perform(AreaEdit{AreaEdit::Kind::Clear, {}});
        QCOMPARE(game.board().pawns().size(), 0);
    }
};

MOHREH_SUITE(MapTest)
#include "map_test.moc"
