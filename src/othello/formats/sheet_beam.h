#pragma once

#include "othello/formats/sheet_steps.h"

#include <limits>

namespace mohreh::othello {

// One pass over a sheet, a step at a time, that keeps the least surprising readings at each step.
// Readings that have come equally far have paid for the same plain faults, such as missing numbers,
// so many of those cost no more work than one.
class SheetBeam {
public:
    static constexpr Surprise unlimited = std::numeric_limits<Surprise>::max() / 2;
    static constexpr int mostSlips = 8;

    // A reading of the whole sheet.
    struct End {
        Surprise surprise; // of its slips, and of how it ends
        int lastLink;

        auto operator<=>(const End&) const = default;
    };

    // Keeps `width` readings at most, and none that is more of a surprise than `most`.
    SheetBeam(const Sheet& sheet, std::size_t width, Surprise most, const std::stop_token& stop);

    // The least surprising first. Several may be the same game.
    const std::vector<End>& ends() const { return ends_; }
    SheetRepair repairOf(const End& end) const;
    // No reading that is less of a surprise was dropped for lack of room.
    Surprise leastDropped() const { return leastDropped_; }
    std::uint64_t nodes() const { return links_.size(); }

private:
    static constexpr int noLink = -1;

    struct Line {
        SheetSteps::Reading reading;
        Surprise surprise = 0;
        int slips = 0;
        int lastLink = noLink;
    };
    struct Link {
        SheetSteps::Step step;
        int before;
    };
    struct Offer {
        Surprise surprise;
        int line;
        SheetSteps::Step step;
    };

    void makeOffers(Surprise most);
    void keepBestOffers(std::size_t width);
    void takeOffers(Surprise most);
    bool fitsScore(const Game& end) const;

    SheetSteps steps_;
    std::optional<int> darkDiscs_;
    std::vector<Line> lines_;
    std::vector<Line> earlierLines_;
    std::vector<Offer> offers_;
    std::vector<Link> links_;
    std::vector<End> ends_;
    Surprise leastDropped_ = unlimited;
};

} // namespace mohreh::othello
