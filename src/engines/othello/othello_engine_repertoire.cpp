// The commands on the repertoire.
#include "engines/othello/othello_engine.h"
#include "othello/formats/sgf.h"
#include "othello/practice/repertoire_edits.h"

namespace mohreh::engines {

using othello::Moves;
using othello::Setup;
using othello::Side;
using othello::Tree;

// Only moves that the person has been trying stay beside it. Any other game makes way.
void OthelloEngine::showLine(const Moves& moves) {
    endExercise();
    const bool isScratch = document->path().isEmpty() && mode_ == &analyseMode_ &&
                           tree()[Tree::root].game == othello::Game() &&
                           detailsOf(tree()) == othello::GameDetails();
    if (isScratch && document->isUnsaved())
        playLine(document->gameNumber(), Tree::root, moves);
    else
        document->replace({OthelloState(othello::treeOf({Setup(), moves})).shared()});
}

void OthelloEngine::showRepertoireLine(Side side, const Moves& moves) {
    showLine(moves);
    if (game().record().moves != moves)
        return;
    Tree next = tree();
    for (const Id id : tree().movesTo(game().node())) {
        if (next[id].comment.empty())
            next.commentOf(id) = practice_->repertoire(side).commentOn(next[id].game);
    }
    document->show(game().withTree(std::move(next)).shared());
}

bool OthelloEngine::needsCopyToChangeMoves() const {
    return studiedRepertoire_ && document->savesEachEdit() && !game().match().isUnderWay() &&
           (mode_ == &analyseMode_ || mode_ == &matchMode_);
}

void OthelloEngine::continueOnCopy(const OthelloState& line) {
    const auto [start, moves] = line.tree()->playTo(line.node());
    document->replace({OthelloState(othello::treeOf({start, moves})).shared()});
    tell(tr("You are now trying moves on a copy. Your game stays as it was, in My games."));
}

std::optional<OthelloState> OthelloEngine::lineOnBoard() {
    OthelloState line = mode_->shownGame();
    if (const othello::Record played = line.record();
        played.start == Setup() && !played.moves.empty())
        return line;
    refuse(tr("Play the line on the board first, from the usual start."));
    return std::nullopt;
}

void OthelloEngine::takeRepertoireOffBoard() {
    if (document->path() == practice_->repertoirePath(Side::Dark) ||
        document->path() == practice_->repertoirePath(Side::Light))
        document->replace({OthelloState(treeOf(game().record())).shared()});
}

void OthelloEngine::addToRepertoire(Side side) {
    const auto line = lineOnBoard();
    if (!line)
        return;
    // A repertoire that is on the board takes the line too, so that it stays the same as its file.
    if (document->path() == practice_->repertoirePath(side)) {
        Tree next = tree();
        othello::addToRepertoire(next, *line->tree(), line->node());
        document->edit(game().withTree(std::move(next)).shared());
        document->save();
    }
    repertoire_->add(side, *line);
}

void OthelloEngine::makeOnlyAnswer(Side side) {
    if (const auto line = lineOnBoard()) {
        takeRepertoireOffBoard();
        repertoire_->makeOnlyAnswer(side, *line);
    }
}

void OthelloEngine::removeRepertoireMove(Side side) {
    if (const auto line = lineOnBoard()) {
        takeRepertoireOffBoard();
        repertoire_->removeLastMove(side, line->record().moves);
    }
}

void OthelloEngine::removeRepertoireLine(Side side, const Moves& line) {
    takeRepertoireOffBoard();
    repertoire_->removeLine(side, line);
}

void OthelloEngine::undoRepertoireChange() {
    takeRepertoireOffBoard();
    repertoire_->undo();
}

void OthelloEngine::drillLine(Side side) {
    const othello::Record played = mode_->shownGame().record();
    drill(side, false, played.start == Setup() ? played.moves : Moves());
}

RepertoireView OthelloEngine::repertoireView() const {
    RepertoireView view{practice_->repertoires(), gaps_->gaps(), gaps_->finding->status(),
                        repertoire_->canUndo()};
    if (!myGames_->holds(document->path()) || !allowed().review)
        return view;
    const othello::GameDetails details = detailsOf(tree());
    const auto [start, moves] = tree().playTo(tree().mainEnd());
    const auto sides = details.ownSides.value_or(std::array{false, false});
    if (start == Setup() && details.dealt == 0 && sides[0] != sides[1]) {
        const Side side = sides[0] ? Side::Dark : Side::Light;
        view.exit = practice_->repertoire(side).exitOf(moves, side);
    }
    return view;
}

} // namespace mohreh::engines
