// The fuzzers' properties, on their seeds and on seeded damage to them.
#include "fuzz/properties.h"
#include "support/public_data.h"
#include "support/suite.h"

#include <QDir>
#include <QTest>

#include <random>

using namespace mohreh;

namespace {

QByteArray damaged(QByteArray bytes, const QByteArray& other, std::mt19937_64& random) {
    const auto below = [&](qsizetype end) { return static_cast<qsizetype>(random() % end); };
    for (auto edits = below(3); edits >= 0; --edits) {
        const qsizetype place = below(bytes.size() + 1);
        const qsizetype length = below(4);
        const QByteArray piece = below(4) == 0 ? QByteArray(1, static_cast<char>(random()))
                                               : other.mid(below(other.size())).left(below(12));
        bytes = bytes.left(place) + piece + bytes.mid(place + length);
    }
    return bytes;
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void hold_data() {
        QTest::addColumn<QString>("parser");
        for (const auto& [name, property] : test::properties())
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }

    // A seed whose name starts with "found" once broke a property, and may be bad input.
    void hold() {
        QFETCH(QString, parser);
        const test::Property property = test::properties().at(parser.toStdString());
        QByteArrayList seeds;
        for (const QFileInfo& file : QDir(MOHREH_TESTS "/fuzz/seeds"
                                                       "/" +
                                          parser)
                                         .entryInfoList(QDir::Files)) {
            seeds << test::contentsOf(file.filePath());
            QVERIFY2(property(seeds.last().toStdString()) || file.fileName().startsWith("found"),
                     qPrintable(file.fileName()));
        }
        QVERIFY(!seeds.isEmpty());
        std::mt19937_64 random(1);
        constexpr int trials = 1000;
        int taken = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const QByteArray& other = seeds[static_cast<qsizetype>(random() % seeds.size())];
            const QByteArray bytes = damaged(seeds[trial % seeds.size()], other, random);
            try {
                taken += property(bytes.toStdString()) ? 1 : 0;
            } catch (const std::exception& broken) {
                QFAIL(broken.what() + (": " + bytes.toPercentEncoding(" []();")));
            }
        }
        QVERIFY2(taken > 0 && taken < trials, "the damage must reach both outcomes");
    }
};

MOHREH_SUITE(PropertiesTest)
#include "properties_test.moc"
