#include "engines/othello/othello_reviewer.h"

namespace mohreh::engines {

using namespace othello;

OthelloReviewer::OthelloReviewer(Engine& engine, Document& document, ReviewServicePtr reviews)
    : reviewing(engine.makeJob()), engine_(engine), document_(document),
      reviews_(std::move(reviews)) {}

void OthelloReviewer::review() {
    const OthelloState& game = othelloIn(document_);
    const std::pair<Setup, Moves> play = game.tree()->playTo(game.line().back());
    if (play.second.empty())
        return engine_.refuse(tr("There is no move to review."));
    reviewing->start([this, play, reviews = reviews_](const Job::Context& context) {
        const GameReview review = reviews->review(play, context.stop(), context.progress());
        context.deliver([this, review] { take(review, true); });
    });
}

void OthelloReviewer::take(const GameReview& review, bool isForItsFile) {
    const OthelloState& game = othelloIn(document_);
    Tree tree = *game.tree();
    if (!isForItsFile && tree.playTo(tree.mainEnd()) != std::pair(review.start, review.played))
        return;
    const auto end = storeReview(tree, review);
    if (!end)
        return;
    end_ = *end;
    const BoardStatePtr next = game.withTree(std::move(tree)).shared();
    if (isForItsFile && document_.savesEachEdit())
        document_.edit(next);
    else
        document_.show(next);
}

void OthelloReviewer::gameReplaced() {
    reviewing->drop();
    end_ = othelloIn(document_).tree()->mainEnd();
}

void OthelloReviewer::followBoard() {
    const OthelloState& game = othelloIn(document_);
    const Tree& tree = *game.tree();
    Tree::Id end = tree.holds(end_) ? end_ : tree.mainEnd();
    if (const Tree::Id last = game.line().back(); last != end) {
        const OthelloReview ofLine = reviewIn(tree, last);
        if (!ofLine.empty() && ofLine.back().to == last)
            end = last;
    }
    if (end == end_ && game.tree() == tree_)
        return;
    end_ = end;
    tree_ = game.tree();
    if (OthelloReview now = reviewIn(tree, end); !now.empty() || !review_->empty())
        review_ = std::move(now);
}

} // namespace mohreh::engines
