#include "othello/practice/lessons.h"

#include "othello/study/reason_text.h"

#include <algorithm>

namespace mohreh::othello {

bool Lesson::teaches(Reason::Kind kind) const {
    return ideaOf(kind).page == name;
}

std::span<const Lesson> lessons() {
    using Topic = Lesson::Topic;
    static const std::vector<Lesson> all{
        {Topic::Trap, "trap", core::tr("Trap and turn"),
         core::tr("Black and White take turns to put down a disc. It must trap a straight line of "
                  "the other side’s discs between itself and a disc of its own colour. The trapped "
                  "discs turn over. Rings show where you may play.")},
        {Topic::Lines, "lines", core::tr("Several lines"),
         core::tr("A disc may trap lines across, up and down, and diagonally, all at once. Every "
                  "one of them turns. A disc that has just turned traps nothing further.")},
        {Topic::Pass, "pass", core::tr("Passing"),
         core::tr("A side that can trap nothing must pass, and the other side moves again. A side "
                  "that has a move must make one.")},
        {Topic::Count, "count", core::tr("The end"),
         core::tr("The game ends when neither side can move, which is usually when the board is "
                  "full. The side with more discs wins. Until then, a lead means little.")},
        {Topic::Corners, "corners", core::tr("Corners"),
         core::tr("A disc in a corner can never be turned, and it shelters its neighbours. A disc "
                  "next to an empty corner is often the step by which the opponent gets there.")},
        {Topic::Mobility, "mobility", core::tr("Mobility"),
         core::tr("A side that runs short of moves must play bad ones. So do not grab discs: leave "
                  "the opponent few moves, and keep many.")},
        {Topic::Frontier, "walls", core::tr("Frontier"),
         core::tr("A disc with an empty square beside it is on the frontier. Yours give the "
                  "opponent moves. So turn inner discs, build no wall, and leave the opponent’s "
                  "walls standing.")},
        {Topic::Edges, "edges", core::tr("Edges"),
         core::tr("A disc between two of yours on an edge is a wedge: you cannot turn it, and it "
                  "may win a corner. Five in a row, with both corners empty, are an unbalanced "
                  "edge, which invites one.")},
        {Topic::Diagonals, "diagonals", core::tr("Diagonals"),
         core::tr("You control a long diagonal when the opponent has no disc on it. You can then "
                  "play on it next to a corner, and they cannot take that corner across it.")},
        {Topic::Regions, "regions", core::tr("Regions"),
         core::tr("Near the end, the empty squares fall into separate regions. The last move in "
                  "each is worth having. So play first in an odd region, and let the opponent open "
                  "an even one.")}};
    return all;
}

std::optional<int> lessonNamed(std::string_view name) {
    const auto all = lessons();
    const auto found = std::ranges::find(all, name, &Lesson::name);
    if (found == all.end())
        return std::nullopt;
    return static_cast<int>(found - all.begin());
}

int lessonFor(Reason::Kind kind) {
    return lessonNamed(ideaOf(kind).page).value();
}

} // namespace mohreh::othello
