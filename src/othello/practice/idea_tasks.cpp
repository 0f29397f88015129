#include "othello/practice/idea_tasks.h"

#include "othello/study/best_line.h"
#include "othello/study/features.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

using Merit = JudgedMove::Merit;
using Topic = Lesson::Topic;

constexpr int fewestMoves = 3;
constexpr int mostMoves = 7;
constexpr Value largestLead = 24 * perDisc; // beyond which a game teaches nothing

// These sift the positions, and a search as deep as a review's first pass gives the verdicts.
constexpr Limits glance{2, 0};
constexpr Limits look{8, 12};

// An idea as a beginner can apply it, without looking ahead: play a move of the least cost.
struct RuleOfThumb {
    core::Phrase question;
    int (*cost)(const Position& position, Square move);
    // What the question takes for granted of that move.
    int mostCost = 0;
};

int cornersOffered(const Position& position, Square move) {
    return std::popcount(position.after(move).moves() & corners);
}

int repliesLeft(const Position& position, Square move) {
    return std::popcount(position.after(move).moves());
}

int frontierLeft(const Position& position, Square move) {
    return std::popcount(frontierOf(position.after(move).passed()));
}

int edgeAttacksOffered(const Position& position, Square move) {
    const Position next = position.after(move);
    int attacks = 0;
    for (const Square reply : each(next.moves())) {
        if ((discsWedgedBy(next, reply) | unbalancedEdgeAttackedBy(next, reply)) != 0)
            ++attacks;
    }
    return attacks;
}

int leavesNoDiagonal(const Position& position, Square move) {
    const Position own = position.after(move).passed();
    return static_cast<int>(!controls(own, longDiagonals[0]) && !controls(own, longDiagonals[1]));
}

int opensEvenRegion(const Position& position, Square move) {
    return 1 - std::popcount(regionOf(move, position.empties())) % 2;
}

RuleOfThumb ruleOf(Topic topic) {
    constexpr int any = 64;
    switch (topic) {
    case Topic::Corners:
        return {core::tr("Find a move that gives no corner away."), cornersOffered};
    case Topic::Mobility:
        return {core::tr("Find a move that leaves the opponent as few moves as you can."),
                repliesLeft, any};
    case Topic::Frontier:
        return {core::tr("Find a move that keeps your frontier as small as you can."), frontierLeft,
                any};
    case Topic::Edges:
        return {core::tr("Find a move that allows no wedge, and no attack on an unbalanced edge."),
                edgeAttacksOffered};
    case Topic::Diagonals:
        return {core::tr("Find a move that holds a long diagonal, with a disc next to its empty "
                         "corner."),
                leavesNoDiagonal};
    default:
        return {core::tr("Find a move in a region with an odd number of squares."),
                opensEvenRegion};
    }
}

// None if the position has no move of the kind that the question asks for.
Squares movesThatFollow(const RuleOfThumb& rule, const Position& position) {
    int least = rule.mostCost;
    Squares following = 0;
    for (const Square move : each(position.moves())) {
        const int cost = rule.cost(position, move);
        if (cost < least)
            following = 0;
        least = std::min(least, cost);
        if (cost == least)
            following |= only(move);
    }
    return following;
}

// A search that does not reach the end errs by a few discs, so it must find a larger loss.
Merit meritOf(const MoveReview& review) {
    if (review.loss <= perDisc)
        return Merit::Right;
    if (review.loss >= (review.exact ? mistake : 2 * mistake))
        return Merit::Wrong;
    return Merit::Playable;
}

// The best first. All are measured against the same search of the best move.
std::vector<MoveReview> reviewEveryMove(Searcher& searcher, const Game& game, Limits limits,
                                        const std::stop_token& stop) {
    const Position& position = game.position();
    std::vector<MoveReview> reviews;
    for (const Square move : each(position.moves())) {
        limits.among = only(move);
        const Analysis found = searcher.analyse(position, limits, stop);
        MoveReview& review = reviews.emplace_back(MoveReview{
            game.sideToMove(), move, move, found.moves.front().value, 0, found.draft.exact()});
        review.betterLine = wholeLine(searcher, position, found, limits, stop);
        review.refutation.assign(review.betterLine.begin() + 1, review.betterLine.end());
    }
    std::ranges::stable_sort(reviews, std::greater(), &MoveReview::value);
    const MoveReview best = reviews.front();
    for (MoveReview& review : reviews) {
        review.best = best.move;
        review.loss = best.value - review.value;
        review.betterLine = best.betterLine;
    }
    return reviews;
}

// Whether the rule of thumb leads to the best move and to no wrong one, while a guess often fails.
bool bearsOut(std::span<const MoveReview> reviews, Squares following) {
    Squares wrong = 0;
    for (const MoveReview& review : reviews) {
        if (meritOf(review) == Merit::Wrong)
            wrong |= only(review.move);
    }
    const MoveReview& best = reviews.front();
    return (following & only(best.move)) != 0 && (following & wrong) == 0 &&
           3 * std::popcount(wrong) >= std::ssize(reviews) && std::abs(best.value) <= largestLead;
}

JudgedMove judged(const Position& position, const MoveReview& review) {
    const std::string name = nameOf(review.move);
    JudgedMove result{review.move, meritOf(review), {core::tr("Right: {0}."), name}, {review.move}};
    result.line.insert(result.line.end(), review.refutation.begin(), review.refutation.end());
    if (result.merit == Merit::Playable) {
        result.verdict = {core::tr("{0} will do. The computer prefers {1}."), name,
                          nameOf(review.best)};
    } else if (result.merit == Merit::Wrong) {
        result.verdict = lossVerdict(review.move, review.loss, review.exact);
        result.reasons = reasonsAgainst(position, review);
    }
    return result;
}

// Of the mistakes whose plainest reason is the lesson's, the one that turns the most discs.
JudgedMove* temptingMove(LessonTask& task, const Lesson& lesson) {
    const Position& position = task.position.position();
    int most = std::popcount(position.flips(task.answer().move));
    JudgedMove* tempting = nullptr;
    for (JudgedMove& move : task.moves) {
        const int turned = std::popcount(position.flips(move.move));
        if (turned > most && !move.reasons.empty() && lesson.teaches(move.reasons.front().kind)) {
            most = turned;
            tempting = &move;
        }
    }
    return tempting;
}

std::optional<LessonTask> taskFrom(std::span<const MoveReview> reviews, const Game& game,
                                   const Lesson& lesson) {
    LessonTask task{game, ruleOf(lesson.topic).question, {}};
    for (const MoveReview& review : reviews)
        task.moves.push_back(judged(game.position(), review));
    JudgedMove* const tempting = temptingMove(task, lesson);
    if (tempting == nullptr)
        return std::nullopt;
    task.tempting = tempting->move;
    std::erase_if(tempting->reasons,
                  [&](const Reason& reason) { return !lesson.teaches(reason.kind); });
    return task;
}

} // namespace

std::optional<LessonTask> ideaTask(Searcher& searcher, const Game& game, const Lesson& lesson,
                                   const std::stop_token& stop) {
    const int choices = std::popcount(game.position().moves());
    if (choices < fewestMoves || choices > mostMoves)
        return std::nullopt;
    // A corner that is there for the taking would draw the eye from any other idea.
    if (lesson.topic != Topic::Corners && (game.position().moves() & corners) != 0)
        return std::nullopt;
    const Squares following = movesThatFollow(ruleOf(lesson.topic), game.position());
    if (following == 0 || 3 * std::popcount(following) > 2 * choices ||
        !bearsOut(reviewEveryMove(searcher, game, glance, stop), following))
        return std::nullopt;
    std::optional<LessonTask> task;
    for (const Limits& limits : {look, quickLimits}) {
        const auto reviews = reviewEveryMove(searcher, game, limits, stop);
        if (stop.stop_requested() || !bearsOut(reviews, following))
            return std::nullopt;
        task = taskFrom(reviews, game, lesson);
        if (!task)
            break;
    }
    return task;
}

} // namespace mohreh::othello
