#include "othello/study/reason_text.h"

#include "core/phrase.h"

namespace mohreh::othello {
namespace {

using Kind = Reason::Kind;

struct Words {
    std::string_view name;
    // With the square, the count and the better count, and the opposite corner.
    core::Phrase sentence;
    std::string_view page;
    core::Phrase title;
};

Words wordsFor(Kind kind) {
    const auto about = [](std::string_view page, core::Phrase title) {
        return [=](std::string_view name, core::Phrase sentence) {
            return Words{name, sentence, page, title};
        };
    };
    const auto corner = about("corners", core::tr("Corners"));
    const auto edge = about("edges", core::tr("Edges"));
    const auto mobility = about("mobility", core::tr("Mobility"));
    const auto wall = about("walls", core::tr("Frontier"));
    const auto region = about("regions", core::tr("Regions"));
    switch (kind) {
    case Kind::XSquare:
        return corner("x-square", core::tr("It is an X-square, and gives up the corner {0}."));
    case Kind::CSquare:
        return corner("c-square", core::tr("It is a C-square, and gives up the corner {0}."));
    case Kind::Corner:
        return corner("corner", core::tr("With best play, the opponent now gets the corner {0}."));
    case Kind::MissedCorner:
        return corner("missed-corner", core::tr("Its own side no longer gets the corner {0}."));
    case Kind::Wedge:
        return edge("wedge", core::tr("It leads to a wedge at {0}."));
    case Kind::UnbalancedEdge:
        return edge("unbalanced-edge", core::tr("It lets {0} attack the unbalanced edge."));
    case Kind::Mobility:
        return mobility("mobility", core::tr("It leaves the opponent {1} moves, and not {2}."));
    case Kind::OwnMobility:
        return mobility("own-mobility",
                        core::tr("Its own side then has fewer moves: {1}, and not {2}."));
    case Kind::BrokenWall:
        return wall("broken-wall", core::tr("It breaks through the opponent’s wall."));
    case Kind::BuiltWall:
        return wall("built-wall", core::tr("It builds a wall of {1} discs."));
    case Kind::Frontier:
        return wall("frontier",
                    core::tr("It leaves {1} of its discs on the frontier, and not {2}."));
    case Kind::Diagonal:
        return about("diagonals", core::tr("Diagonals"))(
            "diagonal", core::tr("It loses the diagonal from {0} to {3}."));
    case Kind::Access:
        return region("access", core::tr("It leaves its side no access to the region of {0}."));
    case Kind::Parity:
        return region("parity", core::tr("It loses the last move in the region of {0}."));
    case Kind::QuietMove:
        return mobility("quiet-move", core::tr("It wastes the quiet move {0}."));
    case Kind::Pass:
        break;
    }
    return mobility("pass", core::tr("Its own side is soon forced to pass."));
}

} // namespace

std::string_view nameOf(Kind kind) {
    return wordsFor(kind).name;
}

std::string sentenceOf(const Reason& reason) {
    const Square square = reason.square == noMove ? 0 : reason.square;
    return wordsFor(reason.kind)
        .sentence.with(nameOf(square), reason.count, reason.betterCount, nameOf(63 - square));
}

Idea ideaOf(Kind kind) {
    const Words words = wordsFor(kind);
    return {words.page, words.title};
}

} // namespace mohreh::othello
