#include "engines/othello/othello_engine.h"

#include "engines/othello/annotated_file.h"
#include "engines/othello/othello_reader.h"
#include "engines/othello/othello_settings.h"
#include "io/files.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"

namespace mohreh::engines {

using othello::GameReview;
using othello::Setup;
using othello::Side;
using othello::Square;
using othello::Tree;

OthelloEngine::OthelloEngine(Workspace& itsWorkspace, QObject* hub)
    : GameEngine(othelloType, itsWorkspace, hub),
      settingsAutosave_(
          new Autosave(workspace, "othello-settings", [this] { return storedSettings(); }, this)) {
    connectParts();
}

void OthelloEngine::connectParts() {
    connect(library_, &OthelloLibrary::pathsChanged, settingsAutosave_, &Autosave::schedule);
    connect(practice_, &PracticeStore::repertoiresChanged, this,
            [this] { library_->setRepertoires(practice_->repertoires()); });
    connect(importer_, &GameImporter::filesChanged, library_, &OthelloLibrary::showMyGames);
    connect(workspace.files, &FileStore::written, this, &OthelloEngine::fileWritten);
    connect(myGames_, &MyGames::read, this, &OthelloEngine::myGamesRead);
    connect(myGames_, &MyGames::reviewed, this, &OthelloEngine::takeReview);
    connect(listReviewer_, &ListReviewer::reviewed, this, &OthelloEngine::takeReview);
}

void OthelloEngine::resume() {
    GameEngine::resume();
    resumeSettings();
    myGames_->scan();
    stateChanged();
}

// An earlier release kept the settings with the game, which must stay until they have been read.
void OthelloEngine::resumeSettings() {
    const auto read = [this](JsonValue state, StateFolder&, const core::Progress&) {
        return [this, settings = OthelloSettings::from(state)] {
            nextMatch_ = settings.nextMatch;
            importer_->setOwnNames(settings.ownNames);
            library_->resume(settings.listPath, settings.recentLists);
        };
    };
    document->autosave->hold();
    settingsAutosave_->resume(read, [this] { document->autosave->release(); }, type.name);
}

StateFolder::Writer OthelloEngine::storedSettings() const {
    const OthelloSettings settings{nextMatch_, library_->path(), library_->recentPaths(),
                                   importer_->ownNames()};
    return [settings](StateFolder&) { return settings.stored(); };
}

// A file that is on the board is changed through the board, so that the two cannot part.
void OthelloEngine::takeReview(const QString& path, const GameReview& review) {
    const bool isOnBoard = !path.isEmpty() && path == document->path();
    if (!isOnBoard)
        myGames_->storeReview(path, review);
    reviewer_.take(review, isOnBoard);
}

void OthelloEngine::fileWritten(const QString& path) {
    library_->fileChanged(path);
    myGames_->fileWritten(path);
    if (path == practice_->repertoirePath(Side::Dark) ||
        path == practice_->repertoirePath(Side::Light))
        practice_->read();
}

void OthelloEngine::myGamesRead(bool isWhole) {
    if (!isWhole)
        isSittingWanted_ = false;
    if (!isSittingWanted_ || !myGames_->isUpToDate())
        return practice_->read();
    isSittingWanted_ = false;
    practice_->read([this](const auto& due) { beginSitting(due); });
}

Mode& OthelloEngine::modeOfGame() {
    if (MatchMode::suits(game().match()))
        return matchMode_;
    return analyseMode_;
}

void OthelloEngine::enter(Mode& mode) {
    Mode* const before = mode_;
    mode_ = &mode;
    if (before != mode_)
        before->leave();
    stateChanged();
    update();
}

void OthelloEngine::gameLeaving() {
    dropWhatIsPending();
    enter(modeOfGame());
    mode_->leave();
}

void OthelloEngine::gameReplaced(const Loaded& loaded) {
    mode_ = &modeOfGame();
    clickedLine_.clear();
    reviewer_.gameReplaced();
    if (loaded.list)
        library_->show(loaded.list);
}

void OthelloEngine::stateChanged() {
    const bool goesByState = mode_ == &analyseMode_ || mode_ == &matchMode_;
    if (goesByState && mode_ != &modeOfGame())
        return enter(modeOfGame());
    mode_->followState();
    if (game().match().phase == Match::Phase::Ended)
        return keepFinishedGame();
    if (laidOutTree_ != game().tree())
        layout_ = layOut(tree());
    laidOutTree_ = game().tree();
    reviewer_.followBoard();
    if (allowed().review)
        reviewer_.settleOnce();
    advisor_.setPosition(allowed().values ? std::optional(game().board()) : std::nullopt,
                         game().nextMove());
    library_->setPosition(game().board());
}

void OthelloEngine::keepFinishedGame() {
    Match match = game().match();
    match.phase = Match::Phase::Over;
    document->show(game().withMatch(match).shared());
    if (document->savesEachEdit())
        holdViewUntilWritten(document->path());
    else if (document->path().isEmpty())
        holdViewUntilWritten(myGames_->moveGameOnBoardHere(match.began));
    else
        holdViewUntilWritten(myGames_->copyGameOnBoardHere(match.began));
}

void OthelloEngine::dropWhatIsPending() {
    starter_.stop();
    isSittingWanted_ = false;
    choosingCards_->drop();
    practice_->dropWhatIsWaiting();
}

OthelloView OthelloEngine::view() const {
    OthelloView view{gameView(), snapshotOf(game()), allowed()};
    view.canStep = view.allowed.step;
    view.canUndo = view.canUndo && view.canStep;
    view.canRedo = view.canRedo && view.canStep;
    view.board.tree = layout_;
    view.board.gameNumber = document->gameNumber();
    if (std::ranges::count(clickedLine_, game().node()) > 0)
        view.board.clickedLineFrom = clickedLineFrom_;
    view.inMyGames = myGames_->holds(document->path());
    view.myGamesFolder = myGames_->folder;
    if (const auto& clocks = game().match().clocks)
        view.match.clock = ClockReading(*clocks);
    view.match.series = seriesAfter(game());
    view.nextMatch = nextMatch_;
    view.advice = advisor_.advice();
    view.review = reviewer_.moves();
    view.reviewing = reviewer_.reviewing->status();
    view.deepening = reviewer_.deepening->status();
    view.list = library_->view();
    view.importing = importer_->view();
    view.reviewingList = listReviewer_->reviewing->status();
    view.summary = listReviewer_->summary();
    view.practice = practice_->overview();
    view.repertoire = repertoireView();
    view.progress = progress_->progress();
    view.sheet = sheetMender_.mended();
    mode_->describe(view);
    return view;
}

void OthelloEngine::publish() {
    emit viewChanged(view());
    library_->clearNews();
    listReviewer_->clearNews();
}

void OthelloEngine::play(Square square) {
    if (document->refusesWhileResuming())
        return;
    dropWhatIsPending();
    clickedLine_.clear();
    if (othello::Game board = game().board();
        needsCopyToChangeMoves() && board.play(square) &&
        game().withLine(game().node(), {square}).tree() != game().tree())
        continueOnCopy(game());
    mode_->play(square);
}

void OthelloEngine::undo() {
    if (allowed().step)
        mode_->undo();
}

void OthelloEngine::redo() {
    if (allowed().step)
        mode_->redo();
}

void OthelloEngine::hint() {
    if (allowed().hint)
        mode_->hint();
}

void OthelloEngine::moveNow() {
    if (!allowed().moveNow)
        return;
    if (needsCopyToChangeMoves())
        continueOnCopy(game());
    mode_->moveNow();
}

void OthelloEngine::setNextMatch(const MatchSettings& settings) {
    nextMatch_ = settings;
    settingsAutosave_->schedule();
    update();
}

void OthelloEngine::startMatch(const MatchSettings& settings) {
    if (document->refusesWhileResuming())
        return;
    setNextMatch(settings);
    starter_.start(nextMatch_);
}

void OthelloEngine::playLevel(int level) {
    MatchSettings settings = nextMatch_;
    settings.level = level;
    startMatch(settings);
}

void OthelloEngine::rematch() {
    if (document->refusesWhileResuming())
        return;
    setNextMatch(MatchStarter::rematchOf(nextMatch_, game().match()));
    starter_.startRematch(nextMatch_);
}

void OthelloEngine::setPlayer(Side side, int level) {
    if (!allowed().changePlayers)
        return;
    document->forgetEdits(); // whose states have the old players
    document->show(withPlayer(game(), side, level).shared());
}

void OthelloEngine::resign() {
    if (allowed().resign)
        matchMode_.resign();
}

void OthelloEngine::goTo(int moves) {
    if (allowed().step)
        document->goTo(moves);
}

// The node may be from a tree that has changed since.
void OthelloEngine::goToNode(Id node) {
    if (!allowed().step || node == game().node() || !tree().holds(node))
        return;
    const OthelloState next = game().at(node);
    if (next.line() != game().line())
        document->forgetEdits();
    document->show(next.shared());
}

void OthelloEngine::returnToMainLine() {
    const OthelloState main = game().at(tree().mainEnd());
    if (!allowed().step || main.line() == game().line())
        return;
    const Id fork = *std::prev(std::ranges::mismatch(main.line(), game().line()).in1);
    document->forgetEdits();
    document->show(main.at(fork).shared());
}

void OthelloEngine::switchVariation(int step) {
    const auto& siblings = tree()[tree()[game().node()].parent].children;
    const auto place = std::ranges::find(siblings, game().node()) - siblings.begin() + step;
    if (cursor() > 0 && place >= 0 && place < std::ssize(siblings))
        goToNode(siblings[place]);
}

void OthelloEngine::explore(Square square) {
    if (game().match().isCompetitive())
        play(square);
    else
        playLine(document->gameNumber(), game().node(), {square});
}

void OthelloEngine::playLine(int gameNumber, Id from, const othello::Moves& moves) {
    if (!allowed().explorer || gameNumber != document->gameNumber() || !tree().holds(from))
        return;
    othello::Game board = tree()[from].game;
    for (const Square move : moves) {
        if (move != othello::pass && !board.play(move))
            return;
    }
    const OthelloState next = game().withLine(from, moves);
    const auto end = next.line().begin() + next.cursor() + 1;
    clickedLine_.assign(end - (std::ssize(moves) - std::ranges::count(moves, othello::pass)), end);
    clickedLineFrom_ = from;
    if (next.tree() == game().tree())
        goToNode(next.node());
    else if (needsCopyToChangeMoves())
        continueOnCopy(next);
    else
        document->edit(next.shared());
}

// A comment is taken in any mode, since it may have been typed just before the mode changed.
void OthelloEngine::setComment(int gameNumber, Id node, const QString& comment) {
    if (gameNumber != document->gameNumber() || !tree().holds(node))
        return;
    if (studiedRepertoire_ && document->path().isEmpty()) {
        repertoire_->changeComment(*studiedRepertoire_, tree()[node].game, tree()[node].comment,
                                   comment.toStdString());
    }
    Tree next = tree();
    next.commentOf(node) = comment.toStdString();
    document->edit(game().withTree(std::move(next)).shared());
}

void OthelloEngine::setDetails(int gameNumber, const othello::GameDetails& details,
                               bool addToMyGames) {
    if (gameNumber != document->gameNumber() || document->refusesWhileResuming())
        return;
    if (details != detailsOf(tree())) {
        Tree next = tree();
        othello::setDetails(next, details);
        document->edit(game().withTree(std::move(next)).shared());
    }
    if (addToMyGames && !document->savesEachEdit())
        myGames_->moveGameOnBoardHere(workspace.now());
}

void OthelloEngine::promoteVariation() {
    if (allowed().annotate)
        document->edit(game().withLinePromoted().shared());
}

void OthelloEngine::deleteFromHere() {
    if (!allowed().deleteMoves)
        return;
    if (needsCopyToChangeMoves())
        continueOnCopy(game());
    document->editKeepingCopy(game().withoutNode().shared());
    offerRestore(tr("The move was deleted, with all that followed it."));
}

void OthelloEngine::exportAnnotated(const QString& path, bool rightToLeft) {
    exportFile(path, [tree = game().tree(), path, rightToLeft,
                      reviews = reviews_](const Job::Context& context) {
        return annotatedFile(*tree, path, rightToLeft, *reviews, context);
    });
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

void OthelloEngine::setEditing(bool editing) {
    if (!allowed().editPosition)
        return;
    dropWhatIsPending();
    enter(editing ? editMode_ : modeOfGame());
}

void OthelloEngine::putDiscs(othello::Squares squares, std::optional<Side> side) {
    if (allowed().paint)
        editMode_.putDiscs(squares, side);
}

void OthelloEngine::setSideToMove(Side side) {
    if (allowed().paint)
        editMode_.setSideToMove(side);
}

void OthelloEngine::review() {
    if (allowed().review)
        reviewer_.review();
}

void OthelloEngine::reviewDeeper() {
    if (allowed().review)
        reviewer_.deepen();
}

} // namespace mohreh::engines
