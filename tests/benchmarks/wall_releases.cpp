// Two builds of mohreh-cli on the same seeded walls, for the same time. Each has one thread, and
// they run side by side, so that both meet the same noise.
#include "core/text.h"
#include "wall/generators.h"
#include "wall/rules.h"
#include "wall/wall_text.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

using namespace mohreh;

namespace {

struct Kind {
    int width;
    int height;
    int colours;
    wall::Rules rules;
};

// From 5 to 50 columns, 3 to 12 colours, and every rule set.
const QStringList grid{
    "5x5:3:tatham1",    "5x20:4:samegame",   "7x7:12:olympiad",  "9x9:4:olympiad",
    "10x10:4:samegame", "11x11:4:olympiad",  "12x12:8:tatham1",  "15x10:3:ksame",
    "15x15:5:olympiad", "15x15:12:samegame", "16x15:5:samegame", "17x15:5:samegame",
    "15x17:5:samegame", "20x15:4:tatham2",   "20x20:4:olympiad", "25x25:5:ksame",
    "32x16:6:tatham1",  "50x10:4:samegame",  "50x50:4:samegame", "50x50:12:olympiad"};

std::optional<Kind> kindNamed(const std::string& name) {
    const auto fields = core::split(name, ":");
    if (fields.size() != 3)
        return std::nullopt;
    const auto sides = core::split(fields[0], "x");
    if (sides.size() != 2)
        return std::nullopt;
    const auto width = core::parseNumber<int>(sides[0]);
    const auto height = core::parseNumber<int>(sides[1]);
    const auto colours = core::parseNumber<int>(fields[1]);
    const auto rules = wall::rulesNamed(fields[2]);
    if (!width || !height || !colours || !rules || std::min({*width, *height, *colours}) < 1)
        return std::nullopt;
    return Kind{*width, *height, *colours, *rules};
}

std::array<double, 2> scoresOf(const QStringList& programs, const wall::Wall& wall,
                               wall::Rules rules, const QString& seconds) {
    std::array<QProcess, 2> solvers;
    for (int build = 0; build < 2; ++build) {
        QProcess& solver = solvers[build];
        solver.start(programs[build],
                     {"wall", "solve", "--json", "--threads", "1", "--time", seconds, "--rules",
                      std::string(wall::nameOf(rules)).c_str()});
        solver.write(wall::writeWall(wall).c_str());
        solver.waitForBytesWritten();
        solver.closeWriteChannel();
    }
    std::array<double, 2> scores{};
    for (int build = 0; build < 2; ++build) {
        solvers[build].waitForFinished(-1);
        const QJsonValue score = QJsonDocument::fromJson(solvers[build].readAll())["score"];
        if (!score.isDouble())
            throw std::runtime_error(programs[build].toStdString() + " gave no score");
        scores[build] = score.toDouble();
    }
    return scores;
}

void compare(const QStringList& programs, const Kind& kind, const QString& seconds, int walls) {
    std::array<double, 2> sums{};
    double squaredGains = 0;
    double whole = 0;
    for (int seed = 1; seed <= walls; ++seed) {
        const wall::Wall wall = wall::seededWall(kind.width, kind.height, kind.colours, seed);
        const auto [ours, other] = scoresOf(programs, wall, kind.rules, seconds);
        sums = {sums[0] + ours, sums[1] + other};
        squaredGains += (ours - other) * (ours - other);
        int most = 0;
        for (const auto& [colour, count] : wall.colourCounts())
            most = std::max(most, count);
        whole += static_cast<double>(wall::moveScore(kind.rules, most));
    }
    const double gain = (sums[0] - sums[1]) / walls;
    const double error = std::sqrt(std::max(0.0, squaredGains / walls - gain * gain) / (walls - 1));
    fmt::print("{:12.0f}{:12.0f}{:+12.0f}{:10.0f}{:7.2f}{:7.2f}\n", sums[0] / walls,
               sums[1] / walls, gain, error, sums[0] / whole, sums[1] / whole);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const int walls = words.value(2).toInt();
    if (words.size() < 5 || walls < 2) {
        fmt::print(stderr, "usage: bench_wall_releases SECONDS WALLS MOHREH-CLI OTHER-MOHREH-CLI "
                           "[WxH:COLOURS:RULES...]\n");
        return 2;
    }
    fmt::print("{:20}{:>12}{:>12}{:>12}{:>10}{:>14}\n", "walls", "mean", "the other's", "gain",
               "its error", "times whole");
    for (const QString& name : words.size() > 5 ? words.mid(5) : grid) {
        const auto kind = kindNamed(name.toStdString());
        if (!kind)
            throw std::runtime_error(name.toStdString() + " is not WxH:COLOURS:RULES");
        fmt::print("{:20}", name.toStdString());
        compare(words.mid(3, 2), *kind, words[1], walls);
    }
} catch (const std::runtime_error& error) {
    fmt::print(stderr, "\n{}\n", error.what());
    return 2;
}
