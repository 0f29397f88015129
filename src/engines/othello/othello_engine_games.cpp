// The commands on lists of games.
#include "engines/othello/othello_engine.h"
#include "engines/othello/othello_reader.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"

#include <QDirIterator>

namespace mohreh::engines {

namespace {

// The old moves stay, as a variation. A result that only repeated their count follows the new ones.
OthelloState corrected(const OthelloState& game, const othello::Moves& moves) {
    const othello::Game oldEnd = (*game.tree())[game.tree()->mainEnd()].game;
    const OthelloState next = game.withLine(othello::Tree::root, moves).withLinePromoted();
    othello::Tree tree = *next.tree();
    if (othello::GameDetails details = detailsOf(tree);
        oldEnd.isOver() && next.board().isOver() &&
        details.tags.result == othello::resultFor(oldEnd.darksFinalLead())) {
        details.tags.result = othello::resultFor(next.board().darksFinalLead());
        setDetails(tree, details);
    }
    return next.withTree(std::move(tree));
}

} // namespace

void OthelloEngine::readCollections() {
    library_->readCollections();
    importer_->readLastImport();
}

void OthelloEngine::importGames(const ImportOrder& order) {
    importer_->setOwnNames(order.names);
    settingsAutosave_->schedule();
    importer_->import(order);
}

void OthelloEngine::undoImport() {
    if (!importer_->canUndo())
        return;
    if (importer_->wouldUndo(document->path())) // whose next edit would write its file again
        newGame();
    importer_->undo();
}

void OthelloEngine::enterGame(const othello::Moves& moves, int correctedGame) {
    if (correctedGame == document->gameNumber() && allowed().explorer &&
        !game().match().isUnderWay() && tree()[othello::Tree::root].game == othello::Game())
        return document->edit(corrected(game(), moves).shared());
    document->replace(
        {.state = OthelloState(treeOf(othello::Record{.moves = moves})).shared(),
         .pastedText = std::make_shared<const std::string>(othello::writeTranscript(moves))});
}

void OthelloEngine::listMyGames() {
    if (QDirIterator(myGames_->folder, QDir::AllEntries | QDir::NoDotAndDotDot).hasNext())
        library_->showMyGames();
    else
        library_->close();
}

void OthelloEngine::openListedGame(const io::GameFilesPtr& files, int index) {
    std::optional<othello::Game> followed;
    if (library_->list().query.followsBoard)
        followed = game().board();
    const auto read = [files, index, followed, reviews = reviews_](const BoardState&,
                                                                   const core::Progress& progress) {
        return readListedGame(*files, index, followed, *reviews, progress);
    };
    // Only the last click counts, and its file may still be on its way to the disk.
    workspace.files->afterWrites(files->ownFiles.value(index), [this, read, click = ++listClicks_] {
        if (click == listClicks_)
            document->load(read);
    });
}

} // namespace mohreh::engines
