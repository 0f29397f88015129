#include "othello/book/growing_book.h"

#include "core/input_error.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>

namespace mohreh::othello {

namespace {

// A smaller fall is within a search's own error, and not worth another search.
constexpr Value clearFall = perDisc;

// What a move adds to the price of its line; `number` counts from 1. The book is broad where people
// still try anything, and narrow later. The square root favours a line with one bold move
// over one with many slips, as prepared openings do.
double priceOf(Value loss, int number) {
    const double surprise = std::sqrt(discsOf(loss));
    if (number <= 10)
        return surprise + 0.3;
    return 2 * surprise + (number <= 16 ? 0.25 : 1);
}

} // namespace

GrowingBook::GrowingBook(std::string_view bytes) {
    const BookFile file(bytes);
    depth_ = file.depth();
    std::string_view gaps = file.notes();
    std::vector<Survey> surveys;
    for (std::size_t index = 0; index < file.size(); ++index) {
        const BookEntry entry = file[index];
        const Squares moves = entry.position.moves();
        const auto count = static_cast<std::size_t>(std::popcount(moves));
        if (entry.searchedMove >= pass || (moves & only(entry.searchedMove)) == 0 ||
            gaps.size() < count)
            throw core::InputError(0, "the book is damaged");
        const std::string_view own = gaps.substr(0, count);
        surveys.push_back({entry, {own.begin(), own.end()}});
        gaps.remove_prefix(count);
    }
    add(surveys);
}

std::string GrowingBook::bytes() const {
    std::vector<BookEntry> entries;
    std::string gaps;
    for (const auto& [position, index] : indexes_) {
        entries.push_back(nodes_[index].entry);
        gaps.append(nodes_[index].gaps.begin(), nodes_[index].gaps.end());
    }
    return BookFile::write(depth_, entries, gaps);
}

void GrowingBook::add(std::span<const Survey> surveys) {
    for (const Survey& survey : surveys) {
        const Position& position = survey.entry.position;
        const auto [place, isNew] = indexes_.emplace(position, static_cast<int>(nodes_.size()));
        if (!isNew) {
            static_cast<Survey&>(nodes_[place->second]) = survey;
            continue;
        }
        nodes_.push_back({survey, {}});
        for (const Square move : each(position.moves()))
            nodes_.back().links.push_back({move, canonicalOf(position.after(move)), -1, 0});
    }
    backUp();
}

void GrowingBook::backUp() {
    earliestFirst_.resize(nodes_.size());
    std::iota(earliestFirst_.begin(), earliestFirst_.end(), 0);
    std::ranges::sort(earliestFirst_, std::greater(),
                      [this](int index) { return nodes_[index].entry.position.emptyCount(); });
    for (std::size_t rank = nodes_.size(); rank-- > 0;)
        backUp(nodes_[earliestFirst_[rank]]);
}

void GrowingBook::backUp(Node& node) {
    BookEntry& entry = node.entry;
    std::pair best{-bestValue - 1, 0}; // a value, and the length of its line
    for (std::size_t index = 0; index < node.links.size(); ++index) {
        Link& link = node.links[index];
        if (link.node < 0) // another line may have brought it in
            link.node = nodeOf(link.after);
        if (link.node >= 0) {
            const BookEntry& next = nodes_[link.node].entry;
            link.value = -next.value;
            best = std::max(best, {link.value, next.lineLength + 1});
        } else {
            link.value = entry.searchedValue - node.gaps[index] * Survey::gapUnit;
            if (link.move == entry.searchedMove)
                best = std::max(best, {entry.searchedValue, 0});
        }
    }
    std::tie(entry.value, entry.lineLength) = best;
}

int GrowingBook::nodeOf(const Position& canonical) const {
    const auto found = indexes_.find(canonical);
    return found == indexes_.end() ? -1 : found->second;
}

Squares GrowingBook::movesOutOfBook(const Position& position) const {
    Squares moves = 0;
    for (const Square move : each(position.moves())) {
        if (nodeOf(canonicalOf(position.after(move))) < 0)
            moves |= only(move);
    }
    // If other lines have brought them all in, the search is needless but does no harm.
    return moves != 0 ? moves : position.moves();
}

std::vector<SurveyTask> GrowingBook::nextTasks(std::size_t count) const {
    const Position start = canonicalOf(Position());
    if (nodes_.empty())
        return std::vector<SurveyTask>(std::min<std::size_t>(count, 1), {start, start.moves()});

    std::vector<SurveyTask> tasks;
    std::vector<std::pair<double, Position>> offers;
    // Of the cheapest line to each node.
    std::vector prices(nodes_.size(), std::numeric_limits<double>::infinity());
    prices[earliestFirst_.front()] = 0;
    for (const int index : earliestFirst_) {
        const BookEntry& entry = nodes_[index].entry;
        bool hasFallen = false;
        for (const Link& link : nodes_[index].links) {
            const double price = prices[index] + priceOf(std::max(0, entry.value - link.value),
                                                         61 - entry.position.emptyCount());
            if (link.node >= 0) {
                prices[link.node] = std::min(prices[link.node], price);
                continue;
            }
            offers.emplace_back(price, link.after);
            hasFallen = hasFallen || link.value > entry.value + clearFall;
        }
        if (hasFallen)
            tasks.push_back({entry.position, movesOutOfBook(entry.position)});
    }

    std::ranges::make_heap(offers, std::greater());
    std::set<Position> taken;
    for (; taken.size() < count && !offers.empty(); offers.pop_back()) {
        std::ranges::pop_heap(offers, std::greater());
        const Position& position = offers.back().second;
        if (position.moves() != 0 && taken.insert(position).second) // a pass ends a line
            tasks.push_back({position, movesOutOfBook(position)});
    }
    return tasks;
}

} // namespace mohreh::othello
