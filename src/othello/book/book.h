#pragma once

#include "othello/book/book_file.h"

namespace mohreh::othello {

// Openings with their values, in any symmetry and by any order of moves. Any thread may ask.
class Book {
public:
    // As for a BookFile.
    explicit Book(std::string_view bytes) : file_(bytes) {}

    std::size_t size() const { return file_.size(); }
    // Of the searches that every value rests on.
    int depth() const { return file_.depth(); }

    // The best first; none out of the book. A move's depth is that of the search at the end of its
    // line, plus the moves that lead there.
    std::vector<MoveValue> movesOf(const Position& position) const;
    // Whether one of those moves rests on more than a search of this depth.
    bool isDeeper(const MoveValue& move, int searchDepth) const;
    // A move, and then the best play for both sides as far as the book goes.
    std::vector<Square> lineAfter(const Position& position, Square move) const;
    // Gives the book's values to the moves that a search has seen less deeply, and returns those.
    Squares deepen(Analysis& analysis, const Position& position) const;

private:
    BookFile file_;
};

// Puts known values in place of those that a search has seen less deeply, and gives their moves.
// `isDeeper` gets a known move, and the search's draft for it.
Squares takeDeeperValues(Analysis& analysis, std::span<const MoveValue> moves,
                         const std::function<bool(const MoveValue&, Draft)>& isDeeper,
                         const std::function<std::vector<Square>(Square)>& lineFrom);

// The first call reads all of it, for the checksum.
const Book& shippedBook();

} // namespace mohreh::othello
