#include "othello/formats/sheet_beam.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

constexpr Surprise unfinishedGame = 40;
constexpr Surprise wrongScore = 80;

} // namespace

SheetBeam::SheetBeam(const Sheet& sheet, std::size_t width, Surprise most,
                     const std::stop_token& stop)
    : steps_(sheet), darkDiscs_(sheet.darkDiscs), lines_{{steps_.start()}} {
    while (!lines_.empty() && !stop.stop_requested()) {
        makeOffers(most);
        keepBestOffers(width);
        takeOffers(most);
    }
    std::ranges::sort(ends_);
}

void SheetBeam::makeOffers(Surprise most) {
    offers_.clear();
    std::vector<SheetSteps::Step> steps;
    for (int index = 0; const Line& line : lines_) {
        steps.clear();
        steps_.addSteps(line.reading, most - line.surprise, steps);
        for (const SheetSteps::Step& step : steps) {
            if (!step.slip || line.slips < mostSlips)
                offers_.push_back({line.surprise + step.surprise, index, step});
        }
        ++index;
    }
}

// By counting, which keeps their order, and so gives the same with any standard library.
void SheetBeam::keepBestOffers(std::size_t width) {
    if (offers_.size() <= width)
        return;
    std::vector<std::size_t> counts(std::ranges::max(offers_, {}, &Offer::surprise).surprise + 1);
    for (const Offer& offer : offers_)
        ++counts[offer.surprise];
    Surprise cut = 0;
    std::size_t room = width;
    for (; counts[cut] <= room; ++cut)
        room -= counts[cut];
    leastDropped_ = std::min(leastDropped_, cut);
    std::size_t kept = 0;
    for (const Offer& offer : offers_) {
        if (offer.surprise > cut || (offer.surprise == cut && room == 0))
            continue;
        if (offer.surprise == cut)
            --room;
        offers_[kept++] = offer;
    }
    offers_.resize(kept);
}

void SheetBeam::takeOffers(Surprise most) {
    lines_.swap(earlierLines_);
    lines_.clear();
    for (const Offer& offer : offers_) {
        Line& line = lines_.emplace_back(earlierLines_[offer.line]);
        steps_.take(offer.step, line.reading);
        line.surprise = offer.surprise;
        if (offer.step.slip)
            ++line.slips;
        links_.push_back({offer.step, line.lastLink});
        line.lastLink = static_cast<int>(links_.size()) - 1;
        if (line.reading.unread != 0)
            continue;
        End end{line.surprise, line.lastLink};
        if (!line.reading.game.isOver())
            end.surprise += unfinishedGame;
        if (!fitsScore(line.reading.game))
            end.surprise += wrongScore;
        if (end.surprise <= most)
            ends_.push_back(end);
    }
}

bool SheetBeam::fitsScore(const Game& end) const {
    return !darkDiscs_ || endsWithDarkDiscs(end, *darkDiscs_);
}

SheetRepair SheetBeam::repairOf(const End& end) const {
    std::vector<SheetSteps::Step> steps;
    for (int link = end.lastLink; link != noLink; link = links_[link].before)
        steps.push_back(links_[link].step);
    std::ranges::reverse(steps);
    SheetRepair repair;
    SheetSteps::Reading reading = steps_.start();
    for (const SheetSteps::Step& step : steps) {
        if (step.slip)
            repair.slips.push_back(steps_.slipOf(step, reading));
        if (step.square != pass)
            repair.moves.push_back(step.square);
        steps_.take(step, reading);
    }
    repair.fitsScore = fitsScore(reading.game);
    return repair;
}

} // namespace mohreh::othello
