#include "othello/formats/sheet_repair.h"

#include "othello/formats/details.h"
#include "othello/formats/sheet_beam.h"

#include <algorithm>
#include <set>

namespace mohreh::othello {
namespace {

// A wider beam is tried only if the one before had no room for something that matters.
constexpr std::array<std::size_t, 3> widths{150, 1500, 15000};
constexpr std::uint64_t mostEvaluations = 100'000;
constexpr std::size_t mostRepairs = 10;
// How much less likely than the best a repair may be: by its slips, and then with its play.
constexpr Surprise slipMargin = 105;
constexpr Surprise totalMargin = 120;
// After the first, a beam is wide enough if it has dropped nothing this close to the best.
constexpr Surprise sureMargin = 30;

struct Ranked {
    Surprise surprise;
    std::size_t placeBySlips; // which breaks ties
    SheetRepair repair;
};

SheetBeam searchWidening(const Sheet& sheet, const std::stop_token& stop, std::uint64_t& nodes) {
    Surprise least = SheetBeam::unlimited;
    std::optional<SheetBeam> best;
    for (const std::size_t width : widths) {
        SheetBeam beam(sheet, width, least + slipMargin, stop);
        nodes += beam.nodes();
        const Surprise dropped = beam.leastDropped();
        if (!beam.ends().empty())
            least = std::min(least, beam.ends().front().surprise);
        if (!best || !beam.ends().empty())
            best = std::move(beam);
        if (dropped == SheetBeam::unlimited ||
            (width > widths.front() && dropped >= least + sureMargin))
            break;
    }
    return std::move(*best);
}

// It gives up once the sum is over `most`.
Surprise surpriseOfPlay(const Moves& moves, Surprise most, PlayOdds& odds) {
    Surprise sum = 0;
    Game game;
    for (const Square move : moves) {
        sum += odds.surpriseOf(game.position(), move);
        if (sum > most)
            break;
        game.play(move);
    }
    return sum;
}

// Whether `smaller` does as much with only some of the other's slips.
bool isEnoughOf(const SheetRepair& smaller, const SheetRepair& larger) {
    const auto isShared = [&larger](const SheetSlip& slip) {
        return std::ranges::count(larger.slips, slip) > 0;
    };
    return smaller.moves.size() == larger.moves.size() && smaller.fitsScore == larger.fitsScore &&
           std::ranges::all_of(smaller.slips, isShared);
}

// Better play alone never puts a repair before one that it only adds a slip to.
void addRanked(Ranked added, std::vector<Ranked>& ranked) {
    for (Ranked& earlier : ranked) {
        if (earlier.surprise > added.surprise && isEnoughOf(earlier.repair, added.repair))
            earlier.surprise = added.surprise;
    }
    ranked.push_back(std::move(added));
}

std::vector<Ranked> rankedRepairs(const SheetBeam& beam, PlayOdds& odds,
                                  const std::stop_token& stop) {
    std::vector<Ranked> ranked;
    std::set<Moves> seen;
    Surprise most = SheetBeam::unlimited;
    for (const SheetBeam::End& end : beam.ends()) {
        if (end.surprise > beam.ends().front().surprise + slipMargin ||
            odds.evaluations() > mostEvaluations || stop.stop_requested())
            break;
        SheetRepair repair = beam.repairOf(end);
        if (repair.moves.empty() || !seen.insert(repair.moves).second)
            continue;
        const Surprise total =
            end.surprise + surpriseOfPlay(repair.moves, most - end.surprise, odds);
        most = std::min(most, total + totalMargin);
        addRanked({total, ranked.size(), std::move(repair)}, ranked);
    }
    std::erase_if(ranked, [most](const Ranked& one) { return one.surprise > most; });
    std::ranges::sort(ranked, {},
                      [](const Ranked& one) { return std::pair(one.surprise, one.placeBySlips); });
    return ranked;
}

SheetRepair asItStands(Sheet sheet) {
    std::ranges::sort(sheet.entries);
    SheetRepair repair;
    for (const Sheet::Entry& entry : sheet.entries)
        repair.moves.push_back(entry.square);
    repair.fitsScore = !sheet.darkDiscs || endsWithDarkDiscs(Game(repair.moves), *sheet.darkDiscs);
    return repair;
}

} // namespace

bool endsWithDarkDiscs(const Game& end, int discs) {
    return end.isOver() && (end.discCount(Side::Dark) == discs || tournamentScore(end)[0] == discs);
}

SheetRepairs repairSheet(const Sheet& sheet, const std::stop_token& stop) {
    SheetRepairs found{.fault = firstFaultOf(sheet)};
    if (sheet.entries.empty() || sheet.entries.size() > Sheet::mostEntries)
        return found;
    PlayOdds odds;
    std::vector<Ranked> ranked =
        rankedRepairs(searchWidening(sheet, stop, found.nodes), odds, stop);
    found.nodes += odds.evaluations();
    if (stop.stop_requested())
        return found;
    if (!found.fault)
        found.repairs.push_back(asItStands(sheet));
    for (Ranked& one : ranked) {
        if (!one.repair.slips.empty() && found.repairs.size() < mostRepairs)
            found.repairs.push_back(std::move(one.repair));
    }
    return found;
}

} // namespace mohreh::othello
