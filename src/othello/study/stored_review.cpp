#include "othello/study/stored_review.h"

#include "core/text.h"
#include "othello/formats/details.h"

#include <fmt/format.h>

#include <cmath>

namespace mohreh::othello {
namespace {

// XR[value][loss][exact; or book or search, and a later stage][the better line][the refutation]
constexpr const char* reviewName = "XR";

// Two decimals tell all 64 parts of a disc apart.
std::string textOf(Value value) {
    return fmt::format("{:g}", std::round(100 * discsOf(value)) / 100);
}

std::string textOf(const Moves& line) {
    std::string text;
    for (const Square move : line)
        text += (text.empty() ? "" : " ") + core::lowered(nameOf(move));
    return text;
}

std::vector<std::string> valuesOf(const MoveReview& review) {
    std::vector<std::string> values{textOf(review.value), textOf(review.loss), "search"};
    if (review.exact || review.fromBook)
        values.back() = review.exact ? "exact" : "book";
    if (!review.exact && review.stage != quickStage)
        values.back() += fmt::format(" {}", review.stage);
    if (review.loss > 0)
        values.insert(values.end(), {textOf(review.betterLine), textOf(review.refutation)});
    return values;
}

std::optional<Value> valueIn(std::string_view text, double least, double most) {
    const auto discs = core::parseNumber<double>(text);
    if (!discs || std::isnan(*discs) || *discs < least || *discs > most)
        return std::nullopt;
    return static_cast<Value>(std::lround(*discs * perDisc));
}

// None unless all of it can be played.
std::optional<Moves> lineIn(std::string_view text, Position position) {
    Moves line;
    for (const std::string_view word : core::split(text, " \n")) {
        const auto square = squareNamed(word);
        if (word == "pass" && position.moves() == 0 && !position.isOver())
            line.push_back(pass);
        else if (square && (position.moves() & only(*square)) != 0)
            line.push_back(*square);
        else
            return std::nullopt;
        position = position.after(line.back());
    }
    return line;
}

std::optional<MoveReview> reviewAt(const Tree& tree, Tree::Id id) {
    const auto values = tree.valuesOf(id, reviewName);
    if (values.size() < 3)
        return std::nullopt;
    const auto value = valueIn(values[0], -64, 64);
    const auto loss = valueIn(values[1], 0, 128);
    if (!value || !loss)
        return std::nullopt;
    const auto basis = core::split(values[2], " \n");
    const Game& before = tree[tree[id].parent].game;
    const Square move = *tree[id].move;
    MoveReview review{before.sideToMove(),
                      move,
                      move,
                      *value,
                      *loss,
                      values[2] == "exact",
                      values[2].starts_with("book"),
                      before.position().emptyCount()};
    if (basis.size() == 2)
        review.stage = std::clamp(core::parseNumber<int>(basis[1]).value_or(0), 0, 32);
    if (*loss == 0)
        return review;
    if (values.size() < 5)
        return std::nullopt;
    const auto better = lineIn(values[3], before.position());
    const auto refutation = lineIn(values[4], before.position().after(move));
    if (!better || better->empty() || !refutation)
        return std::nullopt;
    review.best = better->front();
    review.betterLine = *better;
    review.refutation = *refutation;
    return review;
}

} // namespace

void storeReview(Tree& tree, Tree::Id id, const MoveReview& review) {
    if (const auto known = reviewAt(tree, id); !known || !known->isSurerThan(review))
        tree.setProperty(id, reviewName, valuesOf(review));
}

std::optional<Tree::Id> storeReview(Tree& tree, const GameReview& review) {
    const Game last(review.start, review.played);
    for (const Tree::Id end : tree.nodes()) {
        if (tree[end].game != last || tree.playTo(end) != std::pair(review.start, review.played))
            continue;
        const std::vector<Tree::Id> line = tree.movesTo(end);
        for (std::size_t index = line.size() - review.moves.size();
             const MoveReview& move : review.moves)
            storeReview(tree, line[index++], move);
        return end;
    }
    return std::nullopt;
}

GameReview storedReview(const Tree& tree, Tree::Id end) {
    auto [start, played] = tree.playTo(end);
    GameReview review{start, std::move(played)};
    for (const Tree::Id id : tree.movesTo(end)) {
        if (auto move = reviewAt(tree, id))
            review.moves.push_back(std::move(*move));
        else
            review.moves.clear();
    }
    return review;
}

std::vector<ReviewedMove> reviewIn(const Tree& tree, Tree::Id end) {
    const std::vector<Tree::Id> rows = tree.lineThrough(end);
    const int dealt = dealtMovesTo(tree, end);
    std::vector<ReviewedMove> moves;
    int row = 0;
    for (int played = 0; const Tree::Id id : tree.movesTo(end)) {
        while (rows[row] != id)
            ++row;
        ++played;
        if (const auto review = reviewAt(tree, id)) {
            moves.push_back({*review, tree[id].parent, id, row});
            if (played <= dealt)
                moves.back().markAsDealt();
        }
    }
    return moves;
}

bool isReviewed(const Tree& tree, Tree::Id end) {
    return reviewIn(tree, end).size() == tree.movesTo(end).size();
}

Tree withoutReview(Tree tree) {
    for (const Tree::Id id : tree.nodes())
        tree.setProperty(id, reviewName, {});
    return tree;
}

} // namespace mohreh::othello
