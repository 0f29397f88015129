#pragma once

#include "othello/formats/sheet.h"

#include <stop_token>

namespace mohreh::othello {

// One way in which a sheet differs from a game.
struct SheetSlip {
    enum class Kind : std::uint8_t {
        Swapped,     // with a later move, at `written.square`
        Repeated,    // the number before it again, so the later ones are one too low
        Skipped,     // a number was passed over, so this and the later ones are one too high
        WrongNumber, // and no other is affected
        WrongSquare,
        Blank,   // its number is nowhere
        LeftOut, // and the later numbers are one too low
        Extra,   // `written` is no move of the game
    };

    Kind kind;
    int move;             // as the game counts, from 1
    Square square;        // where that was played; `pass` for an extra entry
    Sheet::Entry written; // what the sheet has instead; number 0 if it has nothing

    bool operator==(const SheetSlip&) const = default;
};

struct SheetRepair {
    Moves moves;                  // which are legal
    std::vector<SheetSlip> slips; // none if this is the sheet as it stands
    bool fitsScore = true;        // false only if the sheet gives another
};

struct SheetRepairs {
    // The likeliest first, but a sheet that is legal as it stands comes before all.
    std::vector<SheetRepair> repairs = {};
    std::optional<SheetFault> fault = {};
    std::uint64_t nodes = 0;
};

// Different legal games that the sheet may have been meant for: those that take the fewest and the
// commonest slips, weighed with how sensible their play is. The work is bounded by counts, so the
// result is always the same, and may lack a repair that exists. Once stopped, it gives none.
SheetRepairs repairSheet(const Sheet& sheet, const std::stop_token& stop = {});

// Whether the game is over, with this many dark discs on the board or as a tournament counts.
bool endsWithDarkDiscs(const Game& end, int discs);

} // namespace mohreh::othello
