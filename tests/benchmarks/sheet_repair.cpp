// bench_sheet_repair FILE.wtb SEED COUNT [score]: how often the true game is among the repairs of
// sheets with one or two slips, and the processor time that a sheet takes.
#include "support/slipped_sheets.h"

#include <fmt/format.h>

#include <ctime>
#include <fstream>
#include <map>
#include <sstream>

using namespace mohreh;

namespace {

struct Tally {
    int sheets = 0;
    int first = 0;
    int firstThree = 0;
    int offered = 0;
    double seconds = 0;
    double mostSeconds = 0;

    void add(const test::SlippedSheet& made, const othello::SheetRepairs& found, double taken) {
        ++sheets;
        first += static_cast<int>(made.isAmongFirst(1, found));
        firstThree += static_cast<int>(made.isAmongFirst(3, found));
        offered += static_cast<int>(made.isAmongFirst(found.repairs.size(), found));
        seconds += taken;
        mostSeconds = std::max(mostSeconds, taken);
    }

    void print(const std::string& name) const {
        const double percent = 100.0 / sheets;
        fmt::print("{:32}{:7}{:8.1f}{:8.1f}{:8.1f}{:9.0f}{:9.0f}\n", name, sheets, first * percent,
                   firstThree * percent, offered * percent, 1000 * seconds / sheets,
                   1000 * mostSeconds);
    }
};

std::vector<std::string> rowsOf(const test::SlippedSheet& made) {
    std::vector<std::string> rows{"all", fmt::format("all with {}", made.blunders.size())};
    for (const test::Blunder blunder : made.blunders) {
        const std::string row = fmt::format("{}: {}", made.blunders.size(),
                                            test::blunderNames[static_cast<int>(blunder)]);
        if (row != rows.back())
            rows.push_back(row);
    }
    return rows;
}

} // namespace

int main(int count, char** arguments) {
    if (count < 4 || !std::ifstream(arguments[1])) {
        fmt::print(stderr, "usage: bench_sheet_repair FILE.wtb SEED COUNT [score]\n");
        return 2;
    }
    std::ostringstream bytes;
    bytes << std::ifstream(arguments[1], std::ios::binary).rdbuf();
    std::map<std::string, Tally> tallies;
    for (test::SlippedSheet& made :
         test::slippedSheets(bytes.str(), std::stoull(arguments[2]), std::stoi(arguments[3]))) {
        if (const othello::Game end(made.game); count > 4 && end.isOver())
            made.sheet.darkDiscs = end.discCount(othello::Side::Dark);
        const std::clock_t start = std::clock();
        const othello::SheetRepairs found = othello::repairSheet(made.sheet);
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        for (const std::string& row : rowsOf(made))
            tallies[row].add(made, found, seconds);
    }
    fmt::print("{:32}{:>7}{:>8}{:>8}{:>8}{:>9}{:>9}\n", "slips", "sheets", "first", "of 3", "of 10",
               "mean ms", "most ms");
    for (const auto& [name, tally] : tallies)
        tally.print(name);
}
