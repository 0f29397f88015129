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

// With the other side to move, unless that has to pass.
Position nextTurn(const Position& position, Square move) {
    const Position after = position.after(move);
    return after.moves() == 0 ? after.passed() : after;
}

// Each move of a book's line counts twice, as in `Book::isDeeper`.
Draft worthOf(Draft atItsEnd, int lineLength) {
    if (atItsEnd.depth == Draft::toTheEnd)
        return atItsEnd;
    return {std::min(atItsEnd.depth + 2 * lineLength, Draft::toTheEnd - 1), 0};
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
        surveys.push_back({entry, {}, {depth_, 0}});
        for (const char gap : gaps.substr(0, count))
            surveys.back().gaps.push_back(static_cast<unsigned char>(gap) * Survey::gapUnit);
        gaps.remove_prefix(count);
    }
    add(surveys);
}

std::string GrowingBook::bytes() const {
    std::vector<BookEntry> entries;
    std::string gaps;
    for (const auto& [position, index] : indexes_) {
        entries.push_back(nodes_[index].entry);
        for (const Value gap : nodes_[index].gaps)
            gaps += static_cast<char>(gap / Survey::gapUnit);
    }
    return BookFile::write(depth_, entries, gaps);
}

std::vector<MoveValue> GrowingBook::movesOf(const Position& position) const {
    const int index = nodeOf(canonicalOf(position));
    if (index < 0)
        return {};
    std::vector<MoveValue> moves;
    for (const Square move : each(position.moves())) {
        const Position after = canonicalOf(nextTurn(position, move));
        for (const Link& link : nodes_[index].links) {
            if (link.after == after && link.worth) {
                moves.push_back({move, link.value, *link.worth});
                break;
            }
        }
    }
    std::ranges::stable_sort(moves, std::greater(), &MoveValue::value);
    return moves;
}

BackedUpValues GrowingBook::valuesOf(const Position& position) const {
    BackedUpValues values{movesOf(position), {}};
    if (values.moves.empty())
        return values;
    if (std::ssize(values.moves) == std::popcount(position.moves()))
        values.draft = nodes_[nodeOf(canonicalOf(position))].leastDraft;
    Position now = position;
    for (auto moves = values.moves; !moves.empty(); moves = movesOf(now)) {
        const Square best = moves.front().move;
        values.line.push_back(best);
        if (now.after(best).moves() == 0 && !now.after(best).isOver())
            values.line.push_back(pass);
        now = nextTurn(now, best);
    }
    return values;
}

bool GrowingBook::wants(const Survey& survey) const {
    const int known = nodeOf(survey.entry.position);
    return known < 0 || !nodes_[known].isSurerThan(survey);
}

void GrowingBook::add(std::span<const Survey> surveys) {
    for (const Survey& survey : surveys) {
        if (!wants(survey))
            continue;
        const Position& position = survey.entry.position;
        const auto [place, isNew] = indexes_.emplace(position, static_cast<int>(nodes_.size()));
        if (!isNew) {
            static_cast<Survey&>(nodes_[place->second]) = survey;
            continue;
        }
        nodes_.push_back({survey, {}});
        for (const Square move : each(position.moves())) {
            nodes_.back().links.push_back(
                {move, canonicalOf(nextTurn(position, move)), position.after(move).moves() == 0});
        }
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

// A move takes its value from the position that it leads to, unless its own search was deeper.
void GrowingBook::backUp(Node& node) {
    BookEntry& entry = node.entry;
    std::pair best{-bestValue - 1, 0}; // a value, and the length of its line
    node.leastDraft = {Draft::toTheEnd};
    for (std::size_t index = 0; index < node.links.size(); ++index) {
        Link& link = node.links[index];
        if (link.node < 0) // another line may have brought it in
            link.node = nodeOf(link.after);
        link.value = entry.searchedValue - node.gaps[index];
        link.worth.reset();
        if (node.valuesEveryMove || link.move == entry.searchedMove)
            link.worth = node.draft;
        Draft draft = node.draft;
        int lineLength = 0;
        if (link.node >= 0) {
            const Node& next = nodes_[link.node];
            if (const Draft worth = worthOf(next.leastDraft, next.entry.lineLength + 1);
                worth >= link.worth) {
                link.value = link.forcesPass ? next.entry.value : -next.entry.value;
                link.worth = worth;
                draft = next.leastDraft;
                lineLength = next.entry.lineLength + 1;
            }
        }
        node.leastDraft = std::min(node.leastDraft, draft);
        if (link.worth)
            best = std::max(best, {link.value, lineLength});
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
        if (!isSearched(nodeOf(canonicalOf(nextTurn(position, move)))))
            moves |= only(move);
    }
    // If other lines have brought them all in, the search is needless but does no harm.
    return moves != 0 ? moves : position.moves();
}

std::vector<SurveyTask> GrowingBook::nextTasks(std::size_t count, const Position& root) const {
    const Position start = canonicalOf(root);
    if (!isSearched(nodeOf(start)))
        return std::vector<SurveyTask>(std::min<std::size_t>(count, 1),
                                       {start, movesOutOfBook(start)});

    std::vector<SurveyTask> tasks;
    std::vector<std::pair<double, Position>> offers;
    // Of the cheapest line to each node.
    std::vector prices(nodes_.size(), std::numeric_limits<double>::infinity());
    prices[nodeOf(start)] = 0;
    for (const int index : earliestFirst_) {
        if (std::isinf(prices[index]))
            continue;
        const BookEntry& entry = nodes_[index].entry;
        const int number = 1 + start.emptyCount() - entry.position.emptyCount();
        bool hasFallen = false;
        for (const Link& link : nodes_[index].links) {
            if (link.worth && link.worth->exact())
                continue;
            const double price =
                prices[index] + priceOf(std::max(0, entry.value - link.value), number);
            if (isSearched(link.node)) {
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
        if (position.moves() != 0 && taken.insert(position).second)
            tasks.push_back({position, movesOutOfBook(position)});
    }
    return tasks;
}

} // namespace mohreh::othello
