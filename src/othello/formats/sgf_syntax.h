#pragma once

#include "core/input_error.h"
#include "core/line_reader.h"
#include "othello/tree.h"

// The brackets and properties of SGF, which GGF shares.
namespace mohreh::othello {

struct RawNode {
    int parent; // an earlier node; -1 for the first
    std::int64_t line;
    std::vector<Property> properties = {};

    // The first value; empty if the property is not there.
    std::string_view operator[](std::string_view name) const;
};

using RawGame = std::vector<RawNode>;

class SgfParser {
public:
    static constexpr std::size_t mostNodes = 200'000;
    static constexpr std::size_t mostNesting = 10'000;
    static constexpr std::size_t mostValues = 500'000;
    static constexpr std::size_t mostBytes = 32 << 20;

    explicit SgfParser(core::LineReader& lines) : lines_(lines) {}

    // Passes over whatever stands before the game. Throws core::InputError for a game that is
    // damaged or cut short, or whose brackets another encoding could move.
    std::optional<RawGame> next();
    // On the same line, with at most a count between them.
    bool isAnotherGameNext() const;
    // Gives the lines back what follows the game; after a damaged one, from the next game on.
    void putBackRest();
    // After an error: whether reading cannot go on, for the text's own sake or for a limit.
    bool stuck() const { return stuck_; }

private:
    static constexpr int atEnd = -1;

    int peek();
    int peekPastBlanks();
    bool findStart();
    Property readProperty();
    std::string readValue();
    void refuseIfEncodingDecides(const RawGame& game);
    [[noreturn]] void fail(const std::string& cause) const;

    [[noreturn]] void giveUp(const std::string& cause);

    core::LineReader& lines_;
    core::Line line_;
    std::size_t at_ = 0;
    std::size_t bytes_ = 0; // of this game
    std::size_t values_ = 0;
    bool stuck_ = false;
    bool damaged_ = false; // the last game was left unfinished
};

// Where a game starts in the line, or npos. A smiley such as "(; " starts none.
std::size_t sgfStartIn(std::string_view line);

// "PB[Ada]", with `]` and `\` escaped.
std::string textOf(const Property& property);

} // namespace mohreh::othello
