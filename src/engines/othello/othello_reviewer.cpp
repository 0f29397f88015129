#include "engines/othello/othello_reviewer.h"

namespace mohreh::engines {

using namespace othello;

OthelloReviewer::OthelloReviewer(Engine& engine, Document& document, ReviewServicePtr reviews)
    : reviewing(engine.makeJob()), deepening(engine.makeJob()), engine_(engine),
      document_(document), reviews_(std::move(reviews)) {}

void OthelloReviewer::review() {
    const OthelloState& game = othelloIn(document_);
    const Tree::Id end = game.line().back();
    if (game.tree()->movesTo(end).empty())
        return engine_.refuse(tr("There is no move to review."));
    if (storedReview(*game.tree(), end).hasReached(settledStage))
        return engine_.tell(tr("This game has its review already."));
    start(*reviewing, end, settledStage);
}

void OthelloReviewer::settleOnce() {
    if (review_->empty() || settlingTriedTo_ == end_ || reviewing->status().isRunning() ||
        deepening->status().isRunning())
        return;
    const GameReview known = storedReview(*tree_, end_);
    if (known.isWhole() && !known.hasReached(settledStage))
        start(*reviewing, end_, settledStage);
    settlingTriedTo_ = end_;
}

void OthelloReviewer::deepen() {
    if (!review_->empty())
        start(*deepening, end_, std::numeric_limits<int>::max());
}

void OthelloReviewer::start(Job& job, Tree::Id end, int lastStage) {
    reviewing->drop();
    deepening->drop();
    settlingTriedTo_ = end;
    job.start([this, lastStage, known = storedReview(*othelloIn(document_).tree(), end),
               reviews = reviews_](const Job::Context& context) {
        const auto show = [&](const GameReview& review) {
            context.deliver([this, review] { take(review, true); });
        };
        GameReview review = known;
        for (int stage = quickStage; !review.hasReached(lastStage); ++stage) {
            if (context.stop().stop_requested())
                return;
            if (review.hasReached(stage))
                continue;
            review = reviews->review(review, stage, context.stop(), context.progress(), show);
            show(review);
        }
    });
}

void OthelloReviewer::correctNextMove(const MoveReview& proven) {
    const auto move = std::ranges::find(*review_, othelloIn(document_).node(), &ReviewedMove::from);
    if (move == review_->end() || move->move != proven.move || move->exact)
        return;
    Tree tree = *tree_;
    storeReview(tree, move->to, proven);
    change(std::move(tree), true);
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
    change(std::move(tree), isForItsFile);
}

void OthelloReviewer::change(Tree tree, bool isForItsFile) {
    const OthelloState& game = othelloIn(document_);
    const BoardStatePtr next = game.withTree(std::move(tree)).shared();
    if (isForItsFile && document_.savesEachEdit())
        document_.edit(next);
    else
        document_.show(next);
}

void OthelloReviewer::gameReplaced() {
    reviewing->drop();
    deepening->drop();
    settlingTriedTo_.reset();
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
