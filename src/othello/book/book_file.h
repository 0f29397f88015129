#pragma once

#include "othello/search/searcher.h"
#include "othello/study/canonical.h"

#include <span>

namespace mohreh::othello {

struct BookEntry {
    Position position; // canonical, and its mover has a move
    // The best of the moves that led out of the book when the position was last searched.
    Square searchedMove = noMove;
    Value searchedValue = 0;
    // Backed up: the best line's value, and how many more of the book's positions it passes.
    Value value = 0;
    int lineLength = 0;
};

// The bytes of a book, which are the same on every platform: a header, the entries in order, the
// maker's notes, and a checksum. They are read in place, so they must outlive this.
class BookFile {
public:
    // Throws core::InputError if they are not a whole book.
    explicit BookFile(std::string_view bytes);

    // The entries must be in the order of their positions.
    static std::string write(int depth, std::span<const BookEntry> entries, std::string_view notes);

    int depth() const { return depth_; }
    std::size_t size() const;
    BookEntry operator[](std::size_t index) const;
    std::optional<BookEntry> find(const Position& canonical) const;
    // What the maker needs in order to resume.
    std::string_view notes() const { return notes_; }

private:
    int depth_ = 0;
    std::string_view entries_;
    std::string_view notes_;
};

} // namespace mohreh::othello
