#include "wall/search/line_finder.h"

#include "wall/search/gathering.h"

#include <algorithm>

namespace mohreh::wall {

LineFinder::LineFinder(SearchContext& context, int thread, std::size_t memoryBytes)
    : context_(context), thread_(thread), memoryBytes_(memoryBytes),
      random_(context.limits().seed * 1024 + thread), start_(context.wall(), context.rules()) {}

bool LineFinder::count(std::uint64_t nodes) {
    nodes_ += nodes;
    context_.countNodes(nodes);
    return !context_.finished();
}

std::uint64_t LineFinder::runRound(double timeShare) {
    timeShare_ = timeShare;
    const std::uint64_t before = nodes_;
    Playout playout = start_;
    // Beams start afresh while they can still widen; after that, and on large walls, most rounds
    // rework the end of the best line.
    const bool widening = start_.fitsBeam() && effort_ >= lastEffort_ * 1.5;
    const bool fresh = rounds_ < 2 || widening || random_() % (start_.fitsBeam() ? 4 : 10) == 0;
    if (!fresh) {
        const auto best = context_.solution().moves;
        // On a large wall, short endings are cheap to try and often gain a little.
        const double chance = static_cast<double>(random_() % 1024) / 1024;
        const double kept = start_.fitsBeam() ? chance * 2 / 3 : 1 - chance * chance * chance;
        for (const Cell cell : std::span(best).first(
                 static_cast<std::size_t>(kept * static_cast<double>(best.size()))))
            playout.play(cell);
    }
    ++rounds_;
    if (count(1 + playout.line().moves.size()) && playOut(playout))
        finishByBeam(playout, fresh);
    return nodes_ - before;
}

// True if the game goes on, on a wall that fits the beam.
bool LineFinder::playOut(Playout& playout) {
    // Each playout may take about a quarter of what the search has had so far.
    const auto affordable = nodes_ / 4 / (playout.grid().brickCount() / 2 + 1);
    const int tries =
        1 + static_cast<int>(std::min<std::uint64_t>(affordable, 40 + random_() % 200));
    const bool gathers = context_.rules() == Rules::Olympiad && !playout.fitsBeam() &&
                         rounds_ > 1 && random_() % 4 != 0;
    if (gathers && !gatherSecondColour(playout, 20 + 2 * tries, random_,
                                       [this](std::uint64_t nodes) { return count(nodes); }))
        return false;
    playout.weighColours(random_);
    while (!playout.fitsBeam()) {
        if (!playout.playBestOf(tries, random_))
            break;
        if (!count(tries))
            return false;
    }
    if (playout.grid().hasMove(context_.rules()))
        return true;
    context_.offer(playout.line().moves, playout.line().score + playout.endScore());
    return false;
}

int LineFinder::nextWidth(const Wall& wall) {
    const int bricks = wall.brickCount();
    const double area = static_cast<double>(bricks + 8) * (bricks + 8);
    if (!start_.fitsBeam()) // the end of a large wall's game is a small part of its score
        effort_ = static_cast<double>(nodes_) / rounds_;
    if (const auto limit = context_.limits().seconds; limit && secondsPerEffort_ > 0) {
        // Two rounds from the limit, go straight to one that takes most of the time that is left.
        const double affordable =
            (*limit - context_.seconds()) * timeShare_ * 0.6 / secondsPerEffort_;
        if (start_.fitsBeam() && effort_ > lastEffort_ && affordable < 10 * effort_)
            effort_ = affordable;
        effort_ = std::min(effort_, affordable);
    }
    const double widest = widestBeam(wall, memoryBytes_);
    const double width = std::clamp(effort_ / area, 1.0, widest);
    lastEffort_ = width * area;
    effort_ = std::min(4 * lastEffort_, widest * area);
    return static_cast<int>(width);
}

// The commonest, or one that is nearly as common.
int LineFinder::colourToSave(const Wall& wall) {
    std::vector<CodeCount> codes = rankedCodes(wall);
    const int most = codes.front().bricks;
    // On a small wall, the commonest colour is often one that cannot be joined.
    const int leeway = wall.brickCount() <= 100 ? most / 3 : thread_ == 0 ? 0 : most / 16;
    const int least = most - static_cast<int>(random_() % (leeway + 1));
    std::erase_if(codes, [least](const CodeCount& each) { return each.bricks < least; });
    return codes[random_() % codes.size()].code;
}

void LineFinder::finishByBeam(const Playout& playout, bool fresh) {
    const Wall wall = playout.grid().toWall();
    const Rules rules = context_.rules();
    const float typicalScore = typicalScoreOf(wall, rules);
    const bool plain = fresh && thread_ == 0 && rounds_ < 8;
    // Saving a colour pays on a full wall, but now and then the best line breaks it up.
    const bool mustSave = random_() % 3 != 0 || (fresh && wall.brickCount() > 100);
    const core::Stopwatch clock;
    auto line = runBeam(wall, context_.limits().instructions,
                        {.network = networkFor(rules),
                         .rules = rules,
                         .width = nextWidth(wall),
                         .saved = mustSave ? colourToSave(wall) : 0,
                         .crowding = typicalScore * 0.085F,
                         .noise = plain ? 0 : typicalScore * 0.01F,
                         .seed = random_(),
                         .toBeat = context_.bestScore() - playout.line().score,
                         .proceed = [this](std::uint64_t nodes) { return count(nodes); }});
    if (fresh)
        secondsPerEffort_ = clock.seconds() / lastEffort_;
    if (!line)
        return;
    line->moves.insert(line->moves.begin(), playout.line().moves.begin(),
                       playout.line().moves.end());
    context_.offer(line->moves, playout.line().score + line->score);
}

} // namespace mohreh::wall
