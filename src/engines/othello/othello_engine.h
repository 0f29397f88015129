#pragma once

#include "engines/othello/list/list_reviewer.h"
#include "engines/othello/modes/analyse_mode.h"
#include "engines/othello/modes/edit_mode.h"
#include "engines/othello/modes/exercise_mode.h"
#include "engines/othello/modes/match_mode.h"
#include "engines/othello/play/match_starter.h"
#include "engines/othello/repertoire/repertoire_editor.h"
#include "engines/othello/user_files/my_games.h"
#include "othello/formats/details.h"

namespace mohreh::engines {

struct WorksheetOrder;

// The Othello tab's engine, on the worker thread. It hands each command to the current mode or to
// one of its parts, and passes over one that the mode does not allow. `stateChanged` is the one
// place where the parts follow the board.
class OthelloEngine : public GameEngine {
    Q_OBJECT

public:
    using Id = othello::Tree::Id;

    OthelloEngine(Workspace& workspace, QObject* hub);

    void resume() override;
    // For the end of the program: the game is not stored before the settings have been read.
    void finishResuming() { settingsAutosave_->reading->wait(); }
    OthelloView view() const;

    void play(othello::Square square);
    void undo() override;
    void redo() override;
    void hint();
    void moveNow();

    void startMatch(const MatchSettings& settings);
    void playComputer() { startMatch(MatchStarter::againstComputer(nextMatch_, game().match())); }
    // As the last match was, but against this level.
    void playLevel(int level);
    void rematch();
    void startFromRandomOpening() { starter_.startFromRandomOpening(); }
    void setPlayer(othello::Side side, int level);
    void resign();

    void goTo(int moves) override;
    void goToNode(Id node);
    // To the last position that the board's line shares with it.
    void returnToMainLine();
    // To the next variation of the last move, or with -1 to the one before.
    void switchVariation(int step);
    // As `play` in a competitive match, and else as `playLine`.
    void explore(othello::Square square);
    // Adds the moves as a variation, and goes to its end. It is for looking, so the computer does
    // not answer. A command for a game that has left the board is passed over, here and below.
    void playLine(int gameNumber, Id from, const othello::Moves& moves);
    void setComment(int gameNumber, Id node, const QString& comment);
    // With `addToMyGames`, a game that is not there yet is added.
    void setDetails(int gameNumber, const othello::GameDetails& details, bool addToMyGames);
    void promoteVariation();
    void deleteFromHere();
    void exportAnnotated(const QString& path, bool rightToLeft);
    void copyJudgeInput();
    void copyJudgeOutput();

    void setEditing(bool editing);
    void putDiscs(othello::Squares squares, std::optional<othello::Side> side);
    void setSideToMove(othello::Side side);

    void showValues(bool shown) { advisor_.showValues(shown); }
    void showOutcomesOnly(bool outcomesOnly) { advisor_.showOutcomesOnly(outcomesOnly); }
    void deepenFromHere() { advisor_.deepenFromHere(); }
    void review();
    void reviewDeeper();

    // Those that the Explorer counts. It is for when the person goes beyond playing.
    void readCollections();
    void listMyGames();
    void listReference() { library_->showReference(); }
    void addToReference(const QStringList& paths) { reference_->add(paths); }
    void removeFromReference(const QString& part) { reference_->remove(part); }
    void setQuery(const GameQuery& query) { library_->setQuery(query); }
    // One that has a file to itself is read from there, as it is now.
    void openListedGame(const io::GameFilesPtr& files, int index);
    // The games that are `shown` in this list, which may be a few of those that the window has.
    void reviewListed(const GameList& list) { listReviewer_->review(list); }
    void sumUp(const GameList& list) { listReviewer_->sumUp(list); }
    void closeList() { library_->close(); }
    void previewImport(const ImportOrder& order) { importer_->preview(order); }
    // Its names are the user's from now on.
    void importGames(const ImportOrder& order);
    void undoImport();
    void mendSheet(const othello::Sheet& sheet) { sheetMender_.mend(sheet); }
    // These legal moves become the main line of the game of that number, if it is on the board. If
    // not, they come there as a game that was pasted.
    void enterGame(const othello::Moves& moves, int correctedGame);

    void readOwnFiles() { myGames_->scan(); }
    // With the cards that are due.
    void startSitting();
    // A sitting with the user's mistakes in the reviewed game, from the board's move on and round.
    void tryAgain();
    // With the cards of one phase of the game.
    void practisePhase(int phase);
    // With no size, the rating chooses.
    void startEndgames(std::optional<int> empties);
    void showProgress(bool shown) { progress_->setWanted(shown); }
    void startDrill(othello::Side side, bool surprises) { drill(side, surprises, {}); }
    // It begins with the line on the board.
    void drillLine(othello::Side side);
    void startLesson(int index);
    void exportWorksheet(const WorksheetOrder& order);
    void showAnswer() { exerciseMode_.command(&Exercise::showAnswer); }
    void retryExercise() { exerciseMode_.command(&Exercise::retry); }
    void nextTask() { exerciseMode_.command(&Exercise::next); }
    void showExerciseLine(const othello::Moves& moves) {
        exerciseMode_.command(&Exercise::showLine, moves);
    }
    void endExercise();
    // Ends the exercise, and brings its position on the real board.
    void studyExercise();

    // Brings legal moves from the usual start on the board.
    void showLine(const othello::Moves& moves);
    // The same, with that repertoire's comments.
    void showRepertoireLine(othello::Side side, const othello::Moves& moves);
    // While there is one, new moves leave My games alone, and it takes the comments on its lines.
    void studyRepertoire(std::optional<othello::Side> side) { studiedRepertoire_ = side; }
    // These three take the moves up to the position that is shown.
    void addToRepertoire(othello::Side side);
    void makeOnlyAnswer(othello::Side side);
    void removeRepertoireMove(othello::Side side);
    void removeRepertoireLine(othello::Side side, const othello::Moves& line);
    void undoRepertoireChange();
    void findGaps(const std::optional<GapQuery>& query) { gaps_->setQuery(query); }

signals:
    void viewChanged(const mohreh::engines::OthelloView& view);

protected:
    void gameLeaving() override;
    void gameReplaced(const Loaded& loaded) override;
    void stateChanged() override;
    void publish() override;

private:
    const OthelloState& game() const { return othelloIn(*document); }
    const othello::Tree& tree() const { return *game().tree(); }
    OthelloCommands allowed() const { return mode_->allowed(); }

    void connectParts();
    void setNextMatch(const MatchSettings& settings);
    void resumeSettings();
    StateFolder::Writer storedSettings() const;
    void fileWritten(const QString& path);
    void myGamesRead(bool isWhole);
    void beginSitting(const std::vector<othello::Card>& due);
    void keepFinishedGame();
    // `path` is the reviewed game's own file, if it has one.
    void takeReview(const QString& path, const othello::GameReview& review);

    void drill(othello::Side side, bool surprises, const othello::Moves& firstLine);
    // None, with a notice, unless it has a move and is from the usual start.
    std::optional<OthelloState> lineOnBoard();
    // Whether moves are only tried, and yet would be saved with the game.
    bool needsCopyToChangeMoves() const;
    void continueOnCopy(const OthelloState& line);
    // Before its file is changed, which would leave the board behind.
    void takeRepertoireOffBoard();
    RepertoireView repertoireView() const;

    // Analyse or Match, by the state.
    Mode& modeOfGame();
    void enter(Mode& mode);
    void beginExercise(std::unique_ptr<Exercise> exercise);
    // The person has gone on to something else, so what they were waiting for must not begin.
    void dropWhatIsPending();

    MatchSettings nextMatch_;
    Autosave* const settingsAutosave_;
    const LazySearcher playersSearcher_; // the computer, a deal and an exercise take turns with it
    const CachePtr cache_ = std::make_shared<io::Cache>(
        workspace.sharedPath(indexFileName), workspace.sharedPath("set-aside"), indexSchema);
    const ReviewServicePtr reviews_ = std::make_shared<ReviewService>(cache_);

    OthelloAdvisor advisor_{
        *this, [this](const othello::MoveReview& proven) { reviewer_.correctNextMove(proven); }};
    OthelloReviewer reviewer_{*this, *document, reviews_};
    MyGames* const myGames_ = new MyGames(*this, *document, cache_, reviews_);
    GameImporter* const importer_ = new GameImporter(*this, myGames_->folder, cache_);
    ReferenceGames* const reference_ = new ReferenceGames(*this);
    OthelloLibrary* const library_ = new OthelloLibrary(*this, *myGames_, *reference_);
    ListReviewer* const listReviewer_ = new ListReviewer(*this, reviews_, myGames_->folder);
    PracticeStore* const practice_ = new PracticeStore(*this, cache_);
    RepertoireEditor* const repertoire_ = new RepertoireEditor(*this, *practice_);
    GapFinder* const gaps_ = new GapFinder(*this, *library_, *practice_);
    ProgressReader* const progress_ = new ProgressReader(*this, *practice_, cache_);
    Job* const choosingCards_ = makeJob();
    MatchStarter starter_{*this, *document, *library_, playersSearcher_};
    ComputerPlayer computer_{*this, playersSearcher_};
    SheetMender sheetMender_{*this};

    const Mode::Parts parts_{*this, *document, advisor_};
    AnalyseMode analyseMode_{parts_, computer_};
    MatchMode matchMode_{parts_, computer_, nextMatch_};
    EditMode editMode_{parts_};
    ExerciseMode exerciseMode_{parts_, *practice_, playersSearcher_};
    Mode* mode_ = &matchMode_;

    std::optional<othello::Side> studiedRepertoire_;
    bool isSittingWanted_ = false; // once My games has been read
    int listClicks_ = 0;
    // The nodes of the line that was last clicked in a panel, after the one where it starts.
    std::vector<Id> clickedLine_;
    Id clickedLineFrom_ = othello::Tree::root;
    OthelloState::TreePtr laidOutTree_ = game().tree();
    TreeLayout layout_ = layOut(tree());
};

} // namespace mohreh::engines
