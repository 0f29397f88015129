#include "othello/share/annotation.h"

#include "othello/formats/pgn_writer.h"
#include "othello/formats/sgf.h"
#include "othello/share/web_page.h"
#include "othello/study/reason_text.h"
#include "othello/study/review_text.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

// A game that was annotated before has the sentence already.
void say(Tree& tree, Tree::Id id, const std::string& sentence) {
    if (tree[id].comment.find(sentence) == std::string::npos)
        addComment(tree, id, sentence);
}

void mark(Tree& tree, const ReviewedMove& move) {
    for (const char* name : {"BM", "TE", "DO", "IT"}) {
        if (!tree.valuesOf(move.to, name).empty())
            return;
    }
    if (move.loss >= mistake)
        tree.setProperty(move.to, "BM", {move.loss >= blunder ? "2" : "1"});
    else
        tree.setProperty(move.to, "DO", {""});
}

} // namespace

Tree annotated(Tree tree) {
    const std::vector<ReviewedMove> review = reviewIn(tree, tree.mainEnd());
    if (!review.empty())
        say(tree, Tree::root, turningSentence(review));
    for (const ReviewedMove& move : review) {
        if (move.loss < inaccuracy)
            continue;
        mark(tree, move);
        say(tree, move.to, sentenceAbout(move));
        for (const Reason& reason : reasonsAgainst(tree[move.from].game.position(), move))
            say(tree, move.to, sentenceOf(reason));
        tree.addLine(move.from, move.betterLine);
    }
    return tree;
}

std::string writeAnnotated(const Tree& tree, std::string_view format, bool rightToLeft) {
    if (format == "html" || format == "htm")
        return writeWebPage(tree, rightToLeft);
    return format == "pgn" ? writePgn(annotated(tree)) : writeSgf(annotated(tree));
}

} // namespace mohreh::othello
