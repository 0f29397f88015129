#pragma once

#include "core/line_reader.h"
#include "othello/formats/record.h"

namespace mohreh::othello {

// A tournament's record of a game: a board in whose squares stand the numbers of their moves.
class ScoreSheet {
public:
    // Takes a typed line if it can be the sheet's next: a rank, a rule, or the files' letters.
    bool add(const core::Line& typed);
    // Whether there are eight ranks, whose numbers nearly all differ as no wall's colours do.
    bool isWhole() const;
    // Throws core::InputError.
    Record read() const;

private:
    struct Cell {
        std::string text;
        int place; // twice its middle's distance from the start of the line
    };
    struct Rank {
        std::int64_t line;
        std::vector<Cell> cells;
    };

    static std::vector<Cell> cellsIn(const std::string& line);
    std::vector<Rank> withoutLabels() const;
    std::vector<Cell> squaresOf(const std::vector<Rank>& ranks, std::size_t index) const;

    std::vector<Rank> ranks_;
    std::vector<Cell> letters_;
    int frameLines_ = 0;
};

} // namespace mohreh::othello
