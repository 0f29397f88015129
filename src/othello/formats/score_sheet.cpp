#include "othello/formats/score_sheet.h"

#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace mohreh::othello {
namespace {

using core::InputError;

constexpr auto none = std::string_view::npos;
constexpr std::size_t mostBytesInLine = 300;
constexpr std::size_t mostCells = 16;
constexpr int mostFrameLines = 12;

// 0 for an empty square; none for what is neither that nor a number.
std::optional<int> numberIn(std::string_view cell) {
    if (cell.size() <= 2 && cell.find_first_not_of(".-_") == none)
        return 0;
    if (cell.ends_with(".0")) // as a data frame writes it
        cell.remove_suffix(2);
    return core::parseNumber<std::uint8_t>(cell);
}

bool isCentre(std::size_t rank, std::size_t file) {
    return (rank == 3 || rank == 4) && (file == 3 || file == 4);
}

// Cleaned, but with the blanks at its ends, which place the cells. Drawn lines become ASCII.
std::string plainLine(std::string_view typed) {
    std::string line;
    for (const std::string_view character : core::characters(typed)) {
        if (character == "│" || character == "┃" || character == "║")
            line += '|';
        else if (character >= "─" && character <= "╿")
            line += '-';
        else if (core::isAscii(character))
            line += character == "\"" ? "" : character;
        else
            line += core::cleaned(character).empty() ? " " : core::cleaned(character);
    }
    return line;
}

} // namespace

std::vector<ScoreSheet::Cell> ScoreSheet::cellsIn(const std::string& line) {
    std::vector<Cell> cells;
    for (const char mark : {',', ';', '\t', '|'}) {
        if (std::ranges::count(line, mark) < 7)
            continue;
        for (std::size_t start = 0, end = 0; start <= line.size(); start = end + 1) {
            end = std::min(line.find(mark, start), line.size());
            cells.push_back({std::string(core::trimmed(line.substr(start, end - start))), 0});
        }
        if (mark == '|' && cells.size() > 8 && cells.back().text.empty())
            cells.pop_back();
        if (mark == '|' && cells.size() > 8 && cells.front().text.empty())
            cells.erase(cells.begin());
        return cells;
    }
    for (const std::string_view word : core::split(line, " \t,;|")) {
        const auto before =
            core::characters(std::string_view(line).substr(0, word.data() - line.data())).size();
        cells.push_back(
            {std::string(word), static_cast<int>(2 * before + core::characters(word).size())});
    }
    return cells;
}

bool ScoreSheet::add(const core::Line& typed) {
    // This spares the lines of a long list of games all the rest.
    const auto letter = typed.text.find_first_of("bcdefgBCDEFG");
    const bool hasSquare = letter != none && squareNamed(typed.text.substr(letter, 2));
    if (hasSquare || typed.text.starts_with("(;") || typed.text.size() > mostBytesInLine ||
        frameLines_ > mostFrameLines)
        return false;
    const std::string line = plainLine(typed.text);
    std::vector<Cell> cells = cellsIn(line);
    std::string joined;
    for (const Cell& cell : cells)
        joined += core::lowered(cell.text);
    const bool isRule = line.find_first_not_of("+-=|: ") == none && line.find("---") != none;
    const bool isLetters = joined == "abcdefgh" && cells.size() >= 8;
    if (isRule || isLetters) {
        letters_ = isLetters ? cells : letters_;
        ++frameLines_;
        return true;
    }
    const auto others =
        std::ranges::count_if(cells, [](const Cell& cell) { return !numberIn(cell.text); });
    // Among numbers, one other cell is a slip, which `read` will name.
    const auto numbers =
        std::ranges::count_if(cells, [](const Cell& cell) { return numberIn(cell.text) > 0; });
    const int mostOthers = (isCentre(ranks_.size(), 3) ? 2 : 0) + (numbers >= 5 ? 1 : 0);
    if (cells.size() > mostCells || others > mostOthers ||
        (cells.size() < 2 && ranks_.empty() && letters_.empty()))
        return false;
    if (ranks_.size() == 8) {
        const auto isEmpty = [](const Cell& cell) { return cell.text.empty(); };
        if (!joined.empty() && std::ranges::all_of(ranks_.front().cells, isEmpty))
            ranks_.erase(ranks_.begin()); // it was a spreadsheet's margin
        else
            return false;
    }
    ranks_.push_back({typed.number, std::move(cells)});
    return true;
}

// No game has its first eight moves in a file, so such numbers are the ranks' own. A spreadsheet
// may have empty columns around them.
std::vector<ScoreSheet::Rank> ScoreSheet::withoutLabels() const {
    std::vector<Rank> ranks = ranks_;
    const auto drop = [&](bool atStart, bool isLabel) {
        const auto hasIt = [&, label = 0](const Rank& rank) mutable {
            if (rank.cells.size() < (isLabel ? 1 : 9))
                return false;
            const Cell& cell = atStart ? rank.cells.front() : rank.cells.back();
            return isLabel ? numberIn(cell.text) == ++label : cell.text.empty();
        };
        if (!std::ranges::all_of(ranks, hasIt))
            return false;
        for (Rank& rank : ranks)
            rank.cells.erase(atStart ? rank.cells.begin() : rank.cells.end() - 1);
        return true;
    };
    for (bool dropped = true; dropped;)
        dropped = drop(true, true) || drop(false, true) || drop(true, false) || drop(false, false);
    return ranks;
}

bool ScoreSheet::isWhole() const {
    if (ranks_.size() != 8)
        return false;
    std::multiset<int> numbers;
    for (const Rank& rank : withoutLabels()) {
        for (const Cell& cell : rank.cells)
            numbers.insert(numberIn(cell.text).value_or(0));
    }
    numbers.erase(0);
    const std::set<int> different(numbers.begin(), numbers.end());
    return different.size() >= 4 && 5 * different.size() >= 4 * numbers.size();
}

// Where spaces stand for empty squares, each number is in the file that it lines up with.
std::vector<ScoreSheet::Cell> ScoreSheet::squaresOf(const std::vector<Rank>& ranks,
                                                    std::size_t index) const {
    const auto isNumber = [](const Cell& cell) { return numberIn(cell.text).has_value(); };
    std::vector<Cell> cells = ranks[index].cells;
    if (isCentre(index, 3) && cells.size() >= 6 && cells.size() < 8 &&
        std::all_of(cells.begin(), cells.begin() + 3, isNumber) &&
        std::all_of(cells.end() - 3, cells.end(), isNumber))
        cells.insert(cells.begin() + 3, 8 - cells.size(), Cell());
    if (cells.size() == 8)
        return cells;
    const auto full =
        std::ranges::find(ranks, 8U, [](const Rank& rank) { return rank.cells.size(); });
    const std::vector<Cell>& files =
        letters_.size() == 8 || full == ranks.end() ? letters_ : full->cells;
    std::vector<Cell> squares(8);
    for (const Cell& cell : cells) {
        const auto file = std::ranges::min_element(
            files, {}, [&](const Cell& model) { return std::abs(model.place - cell.place); });
        if (files.size() != 8 || cell.place == 0 ||
            !std::exchange(squares[file - files.begin()], cell).text.empty())
            throw InputError(
                ranks[index].line,
                core::tr("a score sheet has 8 squares in a row; write a dot for an empty one"));
    }
    return squares;
}

Record ScoreSheet::read() const {
    const std::vector<Rank> ranks = withoutLabels();
    std::multimap<int, Square> moves;
    for (std::size_t rank = 0; rank < 8; ++rank) {
        for (std::size_t file = 0; const Cell& cell : squaresOf(ranks, rank)) {
            const auto number = isCentre(rank, file) ? 0 : numberIn(cell.text);
            if (!number)
                throw InputError(
                    ranks[rank].line,
                    core::tr("{0} is not the number of a move").with(core::quoted(cell.text)));
            if (number > 0)
                moves.emplace(*number, static_cast<Square>(8 * rank + file));
            ++file;
        }
    }
    Replay replay;
    for (int expected = 1; const auto& [number, square] : moves) {
        const std::int64_t line = ranks[square / 8].line;
        if (number != expected)
            throw StoppedGame({line, core::tr("move {0} is not on the score sheet").with(expected)},
                              replay.record());
        if (moves.count(number) > 1) {
            const Square other = std::next(moves.lower_bound(number))->second;
            throw StoppedGame({line, core::tr("move {0} is in two squares, {1} and {2}")
                                         .with(number, nameOf(square), nameOf(other))},
                              replay.record());
        }
        replay.play(square, line);
        ++expected;
    }
    return std::move(replay.record());
}

} // namespace mohreh::othello
