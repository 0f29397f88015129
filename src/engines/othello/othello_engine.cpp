#include "engines/othello/othello_engine.h"

#include "engines/othello/othello_reader.h"
#include "io/files.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"
#include "othello/study/canonical.h"

#include <QScopedValueRollback>

namespace mohreh::engines {

using othello::GameReview;
using othello::Setup;
using othello::Side;
using othello::Square;
using othello::Tree;

namespace {

// The first node on the line that has this position, in any symmetry; else the line's end.
Tree::Id nodeReaching(const Tree& tree, const othello::Game& position) {
    for (const Tree::Id id : tree.lineThrough(Tree::root)) {
        if (keyOf(tree[id].game) == keyOf(position))
            return id;
    }
    return tree.mainEnd();
}

// Moves after a resignation or a loss on time are no part of the game, so they follow a copy of its
// last move, as a variation.
Tree::Id nodeToPlayFrom(Tree& tree, Tree::Id node) {
    const std::optional<Square> last = tree[node].move;
    if (!last || node != tree.mainEnd() || recordOf(tree, node).result().empty())
        return node;
    for (const Tree::Id sibling : tree[tree[node].parent].children) {
        if (sibling != node && tree[sibling].move == last)
            return sibling;
    }
    return tree.addMove(tree[node].parent, *last);
}

} // namespace

OthelloEngine::OthelloEngine(Workspace& itsWorkspace, QObject* hub)
    : GameEngine(othelloType, itsWorkspace, hub),
      myGames(new MyGames(*this, *document, workspace, *writer)),
      practiceStore(new PracticeStore(*this, workspace, *writer)) {
    storeSettings();
    followAdvice();
    connectParts();
}

void OthelloEngine::connectParts() {
    connect(library, &OthelloLibrary::pathsChanged, this, &OthelloEngine::storeSettings);
    connect(match, &OthelloMatch::moveChosen, this, &OthelloEngine::makeMove);
    connect(match, &OthelloMatch::changed, this, [this] {
        storeSettings();
        followAdvice();
        update();
    });
    connect(practice, &Practice::changed, this, &OthelloEngine::followExercise);

    connect(document, &Document::saved, this, &OthelloEngine::fileWritten);
    connect(writer, &GameFileWriter::written, this,
            [this](const io::FileVersion& before, const io::FileVersion& after) {
                if (myGames->holds(after.path)) // the board gets the same changes
                    document->followFile(before, after);
                fileWritten(after.path);
            });
    connect(myGames, &MyGames::mistakesFound, practiceStore, &PracticeStore::setMistakes);

    connect(reviewer, &OthelloReviewer::reviewMade, this,
            [this](const GameReview& review) { myGames->storeReview(document->file(), review); });
    connect(myGames, &MyGames::reviewed, reviewer, &OthelloReviewer::offer);
    connect(listReviewer, &ListReviewer::reviewed, this,
            [this](const io::FileVersion& file, const GameReview& review) {
                myGames->storeReview(file, review);
                reviewer->offer(review);
            });
}

void OthelloEngine::fileWritten(const QString& path) {
    library->fileChanged(path);
    if (myGames->holds(path))
        myGames->read();
    else
        practiceStore->read(); // it may be a repertoire
}

void OthelloEngine::storeSettings() {
    const OthelloSettings settings{match->state(), match->settings(), library->path(),
                                   library->recentPaths()};
    document->setEngineState(settings.stored());
}

void OthelloEngine::resume() {
    GameEngine::resume();
    myGames->read();
}

QList<Job*> OthelloEngine::jobsThatSave() const {
    return GameEngine::jobsThatSave() << writer->writing;
}

void OthelloEngine::listMyGames() {
    myGames->read();
    if (QDir(myGames->folder).isEmpty() || !QFileInfo::exists(myGames->folder))
        return tell(tr("My games is empty. Each game that you finish goes there by itself."));
    library->open(myGames->folder, true);
}

void OthelloEngine::openListedGame(const io::GameFilesPtr& files, int index) {
    std::optional<othello::Game> followed;
    if (library->list().query.followsBoard)
        followed = game().board();
    const ListReviewer::ReviewPtr review = listReviewer->reviewOf(files->games[index].record);
    document->load([files, index, followed, review, &type = document->type](
                       const BoardState& shown, const core::Progress& progress) {
        Loaded loaded;
        if (const QString path = files->ownFiles.value(index).path; path.isEmpty()) {
            loaded.state = std::make_shared<OthelloState>(treeOf(files->games[index].record));
        } else {
            const io::Input input = io::namingErrors(
                io::fileNameOf(path), [&] { return io::Input::ofPath(path, progress); });
            loaded = type.readInput(input, shown, progress);
        }
        Tree tree = *static_cast<const OthelloState&>(*loaded.state).tree();
        if (review)
            storeReview(tree, *review);
        const Id at = followed ? nodeReaching(tree, *followed) : tree.mainEnd();
        loaded.state = std::make_shared<OthelloState>(std::move(tree), at);
        return loaded;
    });
}

void OthelloEngine::gameReplaced(const Loaded& loaded) {
    editing_ = false;
    clickedLine_.clear();
    followedNode_ = game().node();
    followedBoard_ = game().board();
    match->gameReplaced(loaded);
    practice->stop();
    reviewer->gameReplaced();
    if (const auto* files = std::any_cast<io::GameFilesPtr>(&loaded.extra))
        library->show(*files);
    if (const auto* stored = std::any_cast<OthelloSettings>(&loaded.extra)) {
        library->resume(stored->listPath, stored->recentLists);
        if (stored->listPath == myGames->folder)
            library->open(myGames->folder, true);
    }
    library->setPosition(game().board());
}

void OthelloEngine::stateChanged() {
    reviewer->gameChanged();
    if (game().node() == followedNode_ && game().board() == followedBoard_)
        return;
    followedNode_ = game().node();
    followedBoard_ = game().board();
    match->boardChanged();
    followAdvice();
    library->setPosition(game().board());
}

void OthelloEngine::followExercise() {
    if (practice->exercise() != nullptr)
        editing_ = false;
    match->setPaused(editing_ || practice->exercise() != nullptr);
    followAdvice();
    update();
}

void OthelloEngine::followAdvice() {
    std::optional<othello::Position> position;
    if (!editing_ && practice->exercise() == nullptr && match->allowsAids())
        position = game().board().position();
    if (std::exchange(advisedPosition_, position) != position)
        advisor.setPosition(position);
}

void OthelloEngine::play(Square square) {
    Exercise* exercise = practice->exercise();
    if (exercise != nullptr && exercise->showsLine())
        return exercise->showLine({});
    othello::Game board = exercise != nullptr ? exercise->board() : game().board();
    if (board.isOver())
        return refuse(tr("The game is over."));
    if (match->isThinking())
        return refuse(tr("It is the computer’s turn."));
    if (exercise != nullptr && !exercise->view().asks)
        return;
    if ((board.position().empties() & othello::only(square)) == 0)
        return refuse(tr("%1 is taken.").arg(textOf(square)));
    if (!board.play(square))
        return refuse(tr("%1 is not legal: it encloses no disc.").arg(textOf(square)));
    if (exercise != nullptr)
        exercise->play(square);
    else if (!match->allowsAids() && game().node() != tree().mainEnd())
        refuse(
            tr("In a game without aids, a move cannot be taken back. Go to its end to play on."));
    else
        makeMove(square);
}

void OthelloEngine::makeMove(Square square) {
    if (document->refusesWhileResuming())
        return;
    editing_ = false;
    clickedLine_.clear();
    match->setPaused(false);
    const Side mover = game().board().sideToMove();
    const auto known = tree().childWith(game().node(), square);
    if (known && !match->isContest()) {
        goToNode(*known);
    } else {
        Tree next = tree();
        const Id reached = next.addLine(nodeToPlayFrom(next, game().node()), {&square, 1}).back();
        if (match->isContest())
            next.promote(reached);
        document->edit(std::make_shared<OthelloState>(std::move(next), reached));
    }
    match->movePlayed(mover);
    update();
}

void OthelloEngine::explore(Square square) {
    if (match->isContest())
        play(square);
    else
        playLine(document->gameNumber(), game().node(), {square});
}

void OthelloEngine::playLine(int gameNumber, Id from, const othello::Moves& moves) {
    if (gameNumber != document->gameNumber() || !tree().holds(from) || editing_)
        return;
    othello::Game board = tree()[from].game;
    for (const Square move : moves) {
        if (move != othello::pass && !board.play(move))
            return;
    }
    Tree next = tree();
    const std::vector<Id> line = next.addLine(nodeToPlayFrom(next, from), moves);
    if (line.empty())
        return;
    clickedLine_ = line;
    clickedLineFrom_ = from;
    if (tree().holds(line.back()))
        goToNode(line.back());
    else
        document->edit(std::make_shared<OthelloState>(std::move(next), line.back()));
}

void OthelloEngine::hint() {
    if (practice->exercise() != nullptr)
        practice->exercise()->hint();
    else
        advisor.hint();
}

void OthelloEngine::undo() {
    if (allowed().step && !document->undoEdit())
        goTo(cursorAfterUndo());
}

void OthelloEngine::redo() {
    if (allowed().step && !document->redoEdit())
        goTo(cursorAfterRedo());
}

void OthelloEngine::goTo(int moves) {
    if (practice->exercise() == nullptr)
        GameEngine::goTo(moves);
}

bool OthelloEngine::stepsByTurns() const {
    const Id end = game().line().back();
    return !editing_ && match->isAgainstComputer() && !tree()[end].game.isOver() &&
           !match->isOver();
}

bool OthelloEngine::isPersonsTurnAfter(int moves) const {
    return match->levelOf(tree()[game().line()[moves]].game.sideToMove()) == person;
}

int OthelloEngine::cursorAfterUndo() const {
    if (!stepsByTurns())
        return cursor() - 1;
    for (int moves = cursor() - 1; moves >= 0; --moves) {
        if (isPersonsTurnAfter(moves))
            return moves;
    }
    return cursor();
}

int OthelloEngine::cursorAfterRedo() const {
    int moves = cursor() + 1;
    while (stepsByTurns() && moves < moveCount() && !isPersonsTurnAfter(moves))
        ++moves;
    return moves;
}

void OthelloEngine::goToNode(Id node) {
    if (node == game().node() || practice->exercise() != nullptr ||
        !tree().holds(node)) // it may be from a tree that has changed since
        return;
    const auto next = game().at(node);
    if (next->line() != game().line())
        document->forgetEdits();
    document->show(next);
}

void OthelloEngine::switchVariation(int step) {
    const auto& siblings = tree()[tree()[game().node()].parent].children;
    const auto place = std::ranges::find(siblings, game().node()) - siblings.begin() + step;
    if (cursor() > 0 && place >= 0 && place < std::ssize(siblings))
        goToNode(siblings[place]);
}

void OthelloEngine::promoteVariation() {
    Tree next = tree();
    next.promote(game().line().back());
    document->edit(game().withTree(std::move(next)));
}

void OthelloEngine::deleteFromHere() {
    if (cursor() == 0)
        return;
    match->keepForRestore();
    Tree next = tree();
    next.remove(game().node());
    document->editKeepingCopy(
        std::make_shared<OthelloState>(std::move(next), tree()[game().node()].parent));
    offerRestore(tr("The move was deleted, with all that followed it."));
}

void OthelloEngine::setComment(int gameNumber, Id node, const QString& comment) {
    if (gameNumber != document->gameNumber() || !tree().holds(node))
        return;
    Tree next = tree();
    next.commentOf(node) = comment.toStdString();
    document->edit(game().withTree(std::move(next)));
}

void OthelloEngine::setEditing(bool editing) {
    practice->stop();
    editing_ = editing;
    match->setPaused(editing);
    update();
}

void OthelloEngine::editSetup(const std::function<void(Setup&)>& change) {
    Id node = game().node();
    const Tree::Node& now = tree()[node];
    const Setup before = now.setup.value_or(now.game.setup());
    Setup after = before;
    change(after);
    if (!editing_ || after == before)
        return;
    match->positionEdited();
    Tree next = tree();
    if (now.setup && now.children.empty()) {
        next.changeSetup(node, after);
        return document->editPosition(std::make_shared<OthelloState>(std::move(next), node));
    }
    node = next.addSetup(node, after);
    document->edit(std::make_shared<OthelloState>(std::move(next), node));
}

void OthelloEngine::putDiscs(othello::Squares squares, std::optional<Side> side) {
    editSetup([&](Setup& setup) { setup.put(squares, side); });
}

void OthelloEngine::setSideToMove(Side side) {
    editSetup([&](Setup& setup) { setup.toMove = side; });
}

void OthelloEngine::tryAgain() {
    if (reviewer->moves()->empty())
        return;
    std::array sides{true, true};
    if (match->isAgainstComputer())
        sides = {match->levelOf(Side::Dark) == person, match->levelOf(Side::Light) == person};
    const auto cards =
        cardsIn(tree(), reviewer->moves()->back().to, detailsOf(tree()).ownSides.value_or(sides));
    if (cards.empty())
        return tell(tr("There is no mistake to try again."));
    practice->startSittingWith(cards);
}

void OthelloEngine::studyExercise() {
    if (practice->exercise() == nullptr)
        return;
    const othello::Record played = practice->exercise()->view().played;
    practice->stop();
    const auto hasStart = [&](Id id) { return tree()[id].game.setup() == played.start; };
    const auto known = std::ranges::find_if(game().line(), hasStart);
    if (played.start == Setup() || known == game().line().end())
        document->replace({std::make_shared<OthelloState>(treeOf(played))});
    else if (played.moves.empty())
        goToNode(*known);
    else
        playLine(document->gameNumber(), *known, played.moves);
}

void OthelloEngine::addToRepertoire(Side side) {
    const Exercise* exercise = practice->exercise();
    if (exercise == nullptr && document->path() == practiceStore->repertoirePath(side))
        return document->save(); // the line is in it already
    practiceStore->addToRepertoire(side, exercise ? OthelloState(treeOf(exercise->view().played))
                                                  : game());
}

void OthelloEngine::copyJudgeInput() {
    const othello::Record played = game().record();
    if (played.start != Setup())
        return refuse(tr("The judge’s input cannot start from a position that was set up."));
    workspace.messages->copyToClipboard(
        QString::fromStdString(othello::writeJudgeInput(played.moves)));
}

void OthelloEngine::copyJudgeOutput() {
    workspace.messages->copyToClipboard(QString::fromStdString(writeJudgeOutput(game().board())));
}

OthelloCommands OthelloEngine::allowed() const {
    if (const Exercise* exercise = practice->exercise())
        return {.hint = exercise->view().asks, .stableDiscs = true};
    const bool aids = match->allowsAids();
    const bool canMove = !editing_ && !game().board().isOver();
    const bool underWay = match->view().underWay;
    return {true,
            aids && canMove,
            aids,
            aids,
            aids,
            aids,
            canMove && (aids || match->isThinking()),
            aids,
            underWay,
            !underWay,
            aids,
            aids && cursor() > 0,
            true};
}

OthelloView OthelloEngine::view() {
    if (laidOutTree_ != game().tree())
        layout_ = layOut(tree());
    laidOutTree_ = game().tree();
    OthelloView view{gameView(),
                     snapshotOf(game()),
                     allowed(),
                     myGames->holds(document->path()),
                     myGames->folder,
                     match->view(),
                     match->settings(),
                     advisor.advice(),
                     reviewer->moves(),
                     reviewer->reviewing->status(),
                     library->view(),
                     listReviewer->reviewing->status(),
                     listReviewer->summary(),
                     practiceStore->overview(),
                     practice->searching->status()};
    view.canStep = view.allowed.step;
    view.canUndo = view.canUndo && view.canStep;
    view.canRedo = view.canRedo && view.canStep;
    OthelloSnapshot& snapshot = view.board;
    snapshot.tree = layout_;
    snapshot.gameNumber = document->gameNumber();
    snapshot.editing = editing_;
    snapshot.marksLegalMoves = match->allowsAids();
    if (std::ranges::count(clickedLine_, game().node()) > 0)
        snapshot.clickedLineFrom = clickedLineFrom_;
    if (practice->exercise() != nullptr) {
        showExercise(practice->exercise()->view(), snapshot);
        view.match = {view.match.levels};
    }
    if (editing_) {
        snapshot.board = tree()[game().node()].setup.value_or(snapshot.board);
        snapshot.legal = 0;
    }
    return view;
}

// The end of a game is shown only once its file is written, so no crash loses a game that was seen.
void OthelloEngine::publish() {
    if (match->isBeingKept())
        return;
    emit viewChanged(view());
    library->clearNews();
    listReviewer->clearNews();
}

} // namespace mohreh::engines
