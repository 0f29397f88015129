#include "engines/othello/othello_reviewer.h"

namespace mohreh::engines {

using namespace othello;

OthelloReviewer::OthelloReviewer(Engine& engine)
    : QObject(&engine), reviewing(engine.makeJob()), judging(engine.makeJob()) {}

void OthelloReviewer::review(const Tree& tree, Tree::Id through) {
    const auto line = tree.lineThrough(through);
    std::vector<ReviewedMove> moves;
    for (int number = 1; number < std::ssize(line); ++number) {
        if (tree[line[number]].setup)
            moves.clear();
        if (tree[line[number]].move)
            moves.push_back({{}, line[number - 1], line[number], number});
    }
    publish({});
    reviewing->start([this, moves, game = tree.playTo(line.back()),
                      searcher = searcher_](const Job::Context& context) mutable {
        const auto reviews = searcher.use([&](Searcher& inUse) {
            return reviewGame(inUse, game.first, game.second, reviewLimits, context.stop(),
                              context.progress(), &shippedBook());
        });
        moves.erase(moves.begin(), moves.end() - std::ssize(reviews));
        for (std::size_t i = 0; i < moves.size(); ++i)
            static_cast<MoveReview&>(moves[i]) = reviews[i];
        context.deliver([this, moves] { publish(moves); });
    });
}

void OthelloReviewer::clear() {
    reviewing->drop();
    publish({});
}

void OthelloReviewer::judge(const othello::Game& game, Square move,
                            const std::function<void(const MoveReview&)>& answer) {
    judging->start([game, move, answer, searcher = searcher_](const Job::Context& context) {
        const MoveReview reviewed = searcher.use([&](Searcher& inUse) {
            return judgeMove(inUse, game, move, reviewLimits, context.stop(), &shippedBook());
        });
        context.deliver([answer, reviewed] { answer(reviewed); });
    });
}

void OthelloReviewer::publish(OthelloReview review) {
    review_ = std::move(review);
    emit reviewChanged(review_);
}

} // namespace mohreh::engines
