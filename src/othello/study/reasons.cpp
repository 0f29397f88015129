// The numbers of plies and the thresholds were fitted on reviews of tournament games, for many
// reasons against mistakes and few against the better moves.
#include "othello/study/reasons.h"

#include "othello/study/features.h"
#include "othello/study/played_line.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

using Kind = Reason::Kind;
using Found = std::optional<Reason>;

constexpr int player = PlayedLine::player;
constexpr int opponent = PlayedLine::opponent;
constexpr int soon = 8; // plies
constexpr int leastDifference = 2;
constexpr int shortestWall = 4;

Found aboutFirstOf(Kind kind, Squares squares) {
    return squares == 0 ? Found() : Reason{kind, only(*each(squares)), *each(squares)};
}

// If `squares` are clearly more than `others`; or, with a sign of -1, fewer.
Found aboutCount(Kind kind, Squares squares, Squares others, int sign = 1) {
    const Reason reason{kind, squares, noMove, std::popcount(squares), std::popcount(others)};
    return sign * (reason.count - reason.betterCount) >= leastDifference ? reason : Found();
}

Squares lostCorners(const PlayedLine& played, const PlayedLine& better) {
    return corners & played.playedBy(opponent, 2 * soon) & ~better.playedBy(opponent);
}

Found lostCorner(const PlayedLine& played, const PlayedLine& better) {
    const Squares move = played.squareOf(0);
    const Squares lost = lostCorners(played, better);
    if (const Squares beside = lost & around(move)) {
        return Reason{(move & xSquares) != 0 ? Kind::XSquare : Kind::CSquare, move | beside,
                      *each(beside)};
    }
    return aboutFirstOf(Kind::Corner, lost);
}

Found missedCorner(const PlayedLine& played, const PlayedLine& better) {
    return aboutFirstOf(Kind::MissedCorner, corners & better.playedBy(player, soon + 1) &
                                                ~played.playedBy(player) &
                                                ~lostCorners(played, better));
}

// The first of the opponent's early moves for which `find` has squares.
Found amongReplies(const PlayedLine& line, Kind kind, Squares (*find)(const Position&, Square)) {
    for (int ply = opponent; ply < std::min(soon, line.length()); ply += 2) {
        for (const Square move : each(line.squareOf(ply))) {
            if (const Squares squares = find(line.before(ply), move))
                return Reason{kind, squares | only(move), move};
        }
    }
    return std::nullopt;
}

template <Kind EdgeKind, Squares (*Find)(const Position&, Square)>
Found edgeAttack(const PlayedLine& played, const PlayedLine& better) {
    return amongReplies(better, EdgeKind, Find) ? Found() : amongReplies(played, EdgeKind, Find);
}

Found opponentsMobility(const PlayedLine& played, const PlayedLine& better) {
    return aboutCount(Kind::Mobility, played.before(1).moves(), better.before(1).moves());
}

Found ownMobility(const PlayedLine& played, const PlayedLine& better) {
    return aboutCount(Kind::OwnMobility, played.before(2).moves(), better.before(2).moves(), -1);
}

Squares wallBrokenBy(const PlayedLine& line) {
    const Position& start = line.before(0);
    const Squares wall = wallOf(start.waiter, start.empties(), line.after(1).mover);
    return std::popcount(wall) >= shortestWall ? wall : 0;
}

Found brokenWall(const PlayedLine& played, const PlayedLine& better) {
    const Squares wall = wallBrokenBy(played);
    return wall == 0 || wallBrokenBy(better) != 0 ? Found() : Reason{Kind::BrokenWall, wall};
}

Squares wallBuiltBy(const PlayedLine& line) {
    const Position next = line.after(1);
    const Squares wall = wallOf(next.mover & inside, next.empties(), ~line.before(0).mover);
    return std::popcount(wall) >= shortestWall ? wall : 0;
}

Found builtWall(const PlayedLine& played, const PlayedLine& better) {
    if (const Squares wall = wallBuiltBy(played); wall != 0 && wallBuiltBy(better) == 0)
        return Reason{Kind::BuiltWall, wall, noMove, std::popcount(wall)};
    return aboutCount(Kind::Frontier, frontierOf(played.after(1)), frontierOf(better.after(1)));
}

// Each side is looked at just after its own second move.
Found lostDiagonal(const PlayedLine& played, const PlayedLine& better) {
    for (const Squares diagonal : longDiagonals) {
        const auto lead = [&](const PlayedLine& line) {
            return static_cast<int>(controls(line.after(3), diagonal)) -
                   static_cast<int>(controls(line.after(4).passed(), diagonal));
        };
        if (lead(played) < lead(better))
            return Reason{Kind::Diagonal, diagonal, *each(diagonal)};
    }
    return std::nullopt;
}

Found lostAccess(const PlayedLine& played, const PlayedLine& better) {
    const Position& now = played.before(2);
    const Squares reachedOtherwise = better.squareOf(0) | better.before(2).moves();
    for (const Squares region : regionsIn(now.empties())) {
        if ((region & now.moves()) == 0 && (region & now.passed().moves()) != 0 &&
            (region & reachedOtherwise) != 0)
            return Reason{Kind::Access, region, *each(region)};
    }
    return std::nullopt;
}

Found lostParity(const PlayedLine& played, const PlayedLine& better) {
    constexpr int largestRegion = 9;
    for (const Square move : each(played.squareOf(0) | better.squareOf(0))) {
        const Squares region = regionOf(move, played.before(0).empties());
        if (std::popcount(region) <= largestRegion && played.lastIn(region) == opponent &&
            better.lastIn(region) == player)
            return Reason{Kind::Parity, region, *each(region)};
    }
    return std::nullopt;
}

Found wastedQuietMove(const PlayedLine& played, const PlayedLine& better) {
    const auto madeOrKept = [](const PlayedLine& line) {
        return quietMoves(line.before(0)) & (line.squareOf(0) | quietMoves(line.before(2)));
    };
    if (std::popcount(madeOrKept(played)) >= std::popcount(madeOrKept(better)))
        return std::nullopt;
    return aboutFirstOf(Kind::QuietMove, madeOrKept(better) & ~madeOrKept(played));
}

Found forcedPass(const PlayedLine& played, const PlayedLine& better) {
    if (!played.passes(player, soon + 1) || better.passes(player))
        return std::nullopt;
    return Reason{Kind::Pass, 0};
}

// What the move has lost over its whole line. A corner that is won back, or a choice of moves that
// returns at once, explains nothing.
struct Costs {
    bool corners;
    bool mobility;
    bool lastMoves;
    bool onBalance;
};

Costs costsOf(const PlayedLine& played, const PlayedLine& better) {
    const int plies = std::min(played.length(), better.length());
    const int cornersLost = better.cornerLead() - played.cornerLead();
    const int movesLost = better.mobilityLead(plies) - played.mobilityLead(plies);
    const int lastMovesLost = better.lastMoveLead() - played.lastMoveLead();
    const auto vote = [](int lost) { return std::clamp(lost, -1, 1); };
    const int balance = vote(cornersLost) + vote(movesLost / 3) + vote(lastMovesLost);
    return {cornersLost > 0 && balance >= 0, movesLost >= 3, lastMovesLost > 0 && balance > 0,
            balance > 0};
}

} // namespace

std::vector<Reason> reasonsAgainst(const Position& position, Square move, const Moves& refutation,
                                   const Moves& betterLine) {
    constexpr std::size_t most = 3;
    Moves moves{move};
    moves.insert(moves.end(), refutation.begin(), refutation.end());
    PlayedLine played(position, moves);
    PlayedLine better(position, betterLine);
    // Past the end of one line, nothing can be said not to happen in it.
    if (!played.endsGame())
        better.shortenTo(played.length());
    if (!better.endsGame())
        played.shortenTo(better.length());
    if (std::min(played.length(), better.length()) < 2)
        return {};

    const Costs costs = costsOf(played, better);
    std::vector<Reason> reasons;
    for (const auto& [find, isBorneOut] :
         {std::pair(&lostCorner, costs.corners),
          {edgeAttack<Kind::Wedge, discsWedgedBy>, costs.onBalance},
          {edgeAttack<Kind::UnbalancedEdge, unbalancedEdgeAttackedBy>, costs.onBalance},
          {missedCorner, costs.corners},
          {opponentsMobility, costs.mobility},
          {brokenWall, costs.mobility},
          {lostParity, costs.lastMoves},
          {lostAccess, costs.mobility},
          {lostDiagonal, costs.onBalance},
          {wastedQuietMove, costs.mobility},
          {builtWall, costs.mobility},
          {ownMobility, costs.mobility},
          {forcedPass, true}}) {
        if (const Found reason = isBorneOut ? find(played, better) : Found())
            reasons.push_back(*reason);
    }
    // A slight difference in a count is told only where nothing is plainer.
    const auto slight = std::ranges::stable_partition(reasons, [](const Reason& reason) {
        return std::abs(reason.count - reason.betterCount) != leastDifference;
    });
    const auto plain = static_cast<std::size_t>(slight.begin() - reasons.begin());
    reasons.resize(std::min(reasons.size(), std::clamp<std::size_t>(plain, 1, most)));
    return reasons;
}

std::vector<Reason> reasonsAgainst(const Position& position, const MoveReview& move) {
    if (move.loss < inaccuracy)
        return {};
    return reasonsAgainst(position, move.move, move.refutation, move.betterLine);
}

Squares squaresOfFirst(std::span<const Reason> reasons) {
    return reasons.empty() ? 0 : reasons.front().squares;
}

} // namespace mohreh::othello
