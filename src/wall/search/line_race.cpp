#include "wall/search/line_race.h"

#include <algorithm>
#include <cmath>

namespace mohreh::wall {
namespace {

constexpr double firstHeatNodes = 40'000;
constexpr double sweepsShare = 0.25; // of a heat
constexpr int sweepColumns = 5;
constexpr std::size_t effectsShare = 16; // they get this part of the memory, at most

// A window that passes over the wall as its bricks go, and then opens to every column.
auto movingWindow(int width, double columnsPerBrick, bool leftwards) {
    return [=](int removed) {
        const auto passed = static_cast<int>(columnsPerBrick * removed);
        if (passed + sweepColumns > width + 1)
            return allColumns;
        const int first = leftwards ? width - passed - sweepColumns : passed;
        constexpr ColumnSet window = (1 << sweepColumns) - 1;
        return first < 0 ? window >> -first : window << first;
    };
}

} // namespace

bool LineRace::suits(const Wall& wall, Rules rules) {
    return wall.width() >= 10 &&
           suitsBeam(wall.width(), wall.height(), static_cast<int>(wall.colourCounts().size()),
                     rules) &&
           wall.components().size() >= 70;
}

LineRace::LineRace(SearchContext& context, int thread, std::size_t memoryBytes)
    : context_(context), thread_(thread), beamBytes_(memoryBytes - memoryBytes / effectsShare),
      random_(context.limits().seed * 1024 + thread),
      typicalScore_(typicalScoreOf(context.wall(), context.rules())),
      effects_(std::clamp<std::size_t>(memoryBytes / effectsShare / MoveEffects::entryBytes, 1,
                                       1 << 16)),
      nodesPerWidth_(context.wall().brickCount() * (smallestMove(context.rules()) == 1 ? 30 : 10)) {
}

std::uint64_t LineRace::runRound() {
    const std::uint64_t before = nodes_;
    if (heatNodes_ == 0 || (heatProgress() >= 1 && !lastHeatStart_))
        startHeat();
    if (sweepsLeft_ > 0)
        sweep();
    else
        improve(lineToImprove());
    return nodes_ - before;
}

// Short heats are soon outdone, so under a limit they get only enough to show a fair line early.
void LineRace::startHeat() {
    const SearchLimits& limits = context_.limits();
    const auto done = static_cast<double>(nodes_);
    nodesBeforeHeat_ = nodes_;
    heatNodes_ = std::max(firstHeatNodes, 4 * heatNodes_);
    if (limits.nodes) {
        const double left = static_cast<double>(*limits.nodes) / limits.threads - done;
        if (left < 16 * heatNodes_)
            heatNodes_ = std::max(left, firstHeatNodes / 4);
    } else if (const double seconds = context_.seconds(); limits.seconds && nodes_ > 0) {
        const double left = (*limits.seconds - seconds) * done / seconds;
        if (left < 32 * heatNodes_) {
            heatNodes_ = std::max(left, 1.0);
            lastHeatStart_ = seconds;
        }
    }
    sweepsInHeat_ = sweepsFor(heatNodes_);
    sweepsLeft_ = sweepsInHeat_;
    lines_.clear();
    if (context_.startedFromKnownLine()) { // which may hold far more work than a heat can do
        const Solution best = context_.solution();
        lines_.push_back(named(best.score, best.moves));
    }
}

// Much hangs on which line is pursued, so a longer heat starts more of them: one for each doubling,
// and more still where the memory keeps a sweep from using its share.
int LineRace::sweepsFor(double heatNodes) const {
    const double byLength = 3 + std::max(0.0, std::log2(heatNodes / 20e6));
    const double byMemory =
        heatNodes * sweepsShare / (nodesPerWidth_ * widestBeam(context_.wall(), beamBytes_));
    return static_cast<int>(std::min(std::max(byLength, byMemory), 24.0));
}

double LineRace::heatProgress() const {
    if (!lastHeatStart_)
        return static_cast<double>(nodes_ - nodesBeforeHeat_) / heatNodes_;
    return (context_.seconds() - *lastHeatStart_) / (*context_.limits().seconds - *lastHeatStart_);
}

// Moves in distant columns commute, so a beam over the whole wall would spend its width on
// combinations of the same few left and right halves.
void LineRace::sweep() {
    const Wall& wall = context_.wall();
    BeamSettings settings =
        beamSettings(heatNodes_ * sweepsShare / sweepsInHeat_, wall, 0.085, 0.005);
    settings.saved = colourToSave();
    settings.columns =
        movingWindow(wall.width(), between(1.7, 2.1) * wall.width() / wall.brickCount(),
                     (sweeps_ + thread_) % 2 == 1);
    --sweepsLeft_;
    ++sweeps_;
    const std::uint64_t before = nodes_;
    if (const auto line = runBeam(wall, context_.limits().instructions, settings)) {
        nodesPerWidth_ = static_cast<double>(nodes_ - before + 1) / settings.width;
        context_.offer(line->moves, line->score);
        lines_.push_back(named(line->score, line->moves));
    }
}

// The commonest colour is often not the one that joins best, so those close to it get turns too.
int LineRace::colourToSave() const {
    std::vector<CodeCount> codes = rankedCodes(context_.wall());
    const int most = codes.front().bricks;
    std::erase_if(codes, [most](const CodeCount& each) { return each.bricks < most - most / 16; });
    return codes[(sweepsInHeat_ * (thread_ + 1) - sweepsLeft_) % codes.size()].code;
}

LineRace::Line& LineRace::lineToImprove() {
    const double left = std::clamp((1 - heatProgress()) / (1 - sweepsShare), 0.0, 1.0);
    const auto rivals = 1 + static_cast<std::size_t>(left * left * sweepsInHeat_);
    std::ranges::stable_sort(lines_, std::greater(), &Line::score);
    lines_.resize(std::min(lines_.size(), rivals));
    // Towards the end, a line that is well behind gives way to that of another thread or heat.
    const auto margin = static_cast<Score>(typicalScore_ * (0.02 + left / 8));
    if (lines_.empty() || (left < 0.35 && lines_[0].score + margin < context_.bestScore())) {
        const Solution best = context_.solution();
        lines_ = {named(best.score, best.moves)};
    }
    return lines_[random_() % lines_.size()];
}

void LineRace::improve(Line& line) {
    // It takes a slightly worse line too, to get away from one that no single window improves.
    const double slack = typicalScore_ * between(0, 0.016) * std::max(0.0, 1 - heatProgress());
    const Score least = line.score - static_cast<Score>(slack);
    std::optional<Line> next;
    if (random_() % 5 == 0) {
        next = reworked(line, {}, between(0.4, 1), least);
    } else {
        const int width = context_.wall().width();
        const auto columns = static_cast<int>(between(2, 5.4));
        // The two outermost places are twice as likely, since no others cover the edges.
        const int first =
            std::clamp(static_cast<int>(between(0, width - columns + 3)) - 1, 0, width - columns);
        next = reworked(line, NamedWall::ofColumns(first, first + columns - 1), 1,
                        least - static_cast<Score>(typicalScore_ * 0.04));
        // Its ending is new and rough, so it gets a second search before the two lines compete.
        if (next && next->score != line.score)
            next = reworked(*next, {}, between(0.75, 1), next->score + 1).value_or(*next);
    }
    if (next && next->score >= least)
        line = std::move(*next);
}

// Keeps a share of the moves before the line's largest, less those in the window, and searches
// the rest.
std::optional<LineRace::Line> LineRace::reworked(const Line& line, const Bricks& window,
                                                 double keptShare, Score least) {
    const auto largest = std::ranges::max_element(line.moves, {}, &Bricks::count);
    const auto kept =
        static_cast<std::size_t>(keptShare * static_cast<double>(largest - line.moves.begin()));
    SplitLine split =
        splitLine(context_.wall(), context_.rules(), std::span(line.moves).first(kept), window);
    count(line.moves.size());

    const Wall& rest = split.wall.wall();
    const double nodes = std::sqrt(heatNodes_) * between(25, 70);
    BeamSettings settings = beamSettings(nodes, rest, 0.08, between(0.008, 0.028));
    if (between(0, 1) < 0.7)
        settings.saved = codeOf(rest, rest.at(*split.wall.firstCellOf(*largest)));
    settings.columns = [open = split.wall.columnsOf(window | split.putOff),
                        bricks = static_cast<int>(split.putOff.count())](int removed) {
        return removed < bricks ? open : allColumns;
    };
    settings.toBeat = least - 1 - split.points;
    const auto ending = runBeam(rest, context_.limits().instructions, settings);
    if (!ending)
        return std::nullopt;
    split.kept.insert(split.kept.end(), ending->moves.begin(), ending->moves.end());
    context_.offer(split.kept, split.points + ending->score);
    return named(split.points + ending->score, split.kept);
}

// As wide as a sweep of so many nodes. `crowding` and `noise` are shares of a typical score.
BeamSettings LineRace::beamSettings(double nodes, const Wall& wall, double crowding, double noise) {
    const Rules rules = context_.rules();
    // Olympiad games are decided by a few bricks, which the usual amounts would drown.
    const double scale = rules == Rules::Olympiad ? typicalScore_ / 2 : typicalScore_;
    const double widest = widestBeam(wall, beamBytes_);
    return {.network = networkFor(rules),
            .rules = rules,
            .width = static_cast<int>(std::clamp(nodes / nodesPerWidth_, 1.0, widest)),
            .crowding = static_cast<float>(scale * crowding),
            .noise = static_cast<float>(scale * noise),
            .seed = random_(),
            .effects = &effects_,
            .proceed = [this](std::uint64_t made) { return count(made); }};
}

bool LineRace::count(std::uint64_t nodes) {
    nodes_ += nodes;
    context_.countNodes(nodes);
    return !context_.finished();
}

LineRace::Line LineRace::named(Score score, std::span<const Cell> moves) const {
    Line line{score, {}};
    NamedWall wall(context_.wall());
    for (const Cell cell : moves)
        line.moves.push_back(wall.play(cell));
    return line;
}

// Unlike the standard distributions, it is the same on every platform.
double LineRace::between(double low, double high) {
    return low + (high - low) * static_cast<double>(random_() % 4096) / 4096;
}

} // namespace mohreh::wall
