#include "othello/practice/repertoire_edits.h"

#include "core/text.h"
#include "othello/formats/sgf.h"
#include "othello/study/canonical.h"

#include <map>
#include <ranges>

namespace mohreh::othello {
namespace {

void addNewComment(Tree& tree, Tree::Id id, const std::string& comment) {
    if (comment.find(tree[id].comment) != std::string::npos)
        tree.commentOf(id) = comment;
    else if (tree[id].comment.find(comment) == std::string::npos)
        addComment(tree, id, comment);
}

Square moveTo(const Game& game, std::uint64_t key) {
    for (const Square move : each(game.position().moves())) {
        if (keyAfter(game, move) == key)
            return move;
    }
    throw std::logic_error("a position has another's key");
}

// A removed node may have held the moves of a position that other nodes still have.
void removeSteps(Tree& tree, std::set<Step> steps) {
    const Tree before = tree;
    for (const Tree::Id id : before.nodes()) {
        if (before[id].move && steps.contains(stepTo(before, id)) && tree.holds(id))
            tree.remove(id);
    }
    std::vector<Tree::Id> open = tree.nodes();
    const std::set<Tree::Id> kept(open.begin(), open.end());
    std::multimap<std::uint64_t, Tree::Id> removed;
    for (const Tree::Id id : before.nodes()) {
        if (!kept.contains(id))
            removed.emplace(keyOf(before[id].game), id);
        else if (before[id].move)
            steps.insert(stepTo(before, id));
    }
    for (std::size_t index = 0; index < open.size(); ++index) {
        const Tree::Id id = open[index];
        while (const auto twin = removed.extract(keyOf(tree[id].game))) {
            const Tree::Node& old = before[twin.mapped()];
            addNewComment(tree, id, old.comment);
            for (const Tree::Id child : old.children) {
                if (before[child].move && steps.insert(stepTo(before, child)).second)
                    open.push_back(
                        tree.addMove(id, moveTo(tree[id].game, keyOf(before[child].game))));
            }
        }
    }
}

} // namespace

void addToRepertoire(Tree& repertoire, const Tree& game, Tree::Id end) {
    std::vector<Tree::Id> line{end};
    while (!game[line.back()].setup)
        line.push_back(game[line.back()].parent);
    const int symmetry = symmetryToF5(game.playTo(end).second.front());
    Tree::Id reached = Tree::root;
    for (const Tree::Id id : std::views::reverse(line)) {
        if (game[id].move)
            reached = repertoire.addLine(reached, Moves{turned(*game[id].move, symmetry)}).back();
        addNewComment(repertoire, reached, game[id].comment);
    }
}

void changeComment(Tree& repertoire, const Game& position, std::string_view before,
                   std::string_view after) {
    const std::uint64_t key = keyOf(position);
    std::optional<Tree::Id> shown; // the first with a comment, as in `Repertoire`
    for (const Tree::Id id : repertoire.nodes()) {
        if (keyOf(repertoire[id].game) == key && (!shown || repertoire[*shown].comment.empty()))
            shown = id;
    }
    if (!shown)
        return;
    const std::string ending = '\n' + std::string(core::trimmed(before));
    std::string lines = '\n' + std::string(core::trimmed(repertoire[*shown].comment));
    if (lines.ends_with(ending))
        lines.resize(lines.size() - ending.size());
    repertoire.commentOf(*shown) = core::trimmed(lines);
    addComment(repertoire, *shown, after);
}

void removeLastMove(Tree& repertoire, std::span<const Square> line) {
    removeSteps(repertoire, {{keyOf(Game(line.first(line.size() - 1))), keyOf(Game(line))}});
}

void removeLine(Tree& repertoire, std::span<const Square> line) {
    const Repertoire graph(repertoire);
    while (line.size() > 1 && graph.writtenMovesAt(Game(line.first(line.size() - 1))).size() == 1)
        line = line.first(line.size() - 1);
    removeLastMove(repertoire, line);
}

void removeOtherAnswers(Tree& repertoire, std::span<const Square> line, Side side) {
    std::set<Step> others;
    Game game;
    for (const Square played : line) {
        for (const Square move : each(game.sideToMove() == side ? game.position().moves() : 0)) {
            if (keyAfter(game, move) != keyAfter(game, played))
                others.emplace(keyOf(game), keyAfter(game, move));
        }
        game.play(played);
    }
    removeSteps(repertoire, others);
}

} // namespace mohreh::othello
