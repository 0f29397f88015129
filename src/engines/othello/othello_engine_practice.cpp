// The commands on exercises.
#include "engines/othello/othello_engine.h"
#include "engines/othello/practice/endgame_exercise.h"
#include "engines/othello/practice/flashcard_exercise.h"
#include "engines/othello/practice/lesson_exercise.h"
#include "engines/othello/practice/opening_drill.h"
#include "engines/othello/practice/worksheet_files.h"
#include "othello/formats/sgf.h"

namespace mohreh::engines {

using othello::Setup;
using othello::Side;

void OthelloEngine::beginExercise(std::unique_ptr<Exercise> exercise) {
    dropWhatIsPending();
    exerciseMode_.begin(std::move(exercise));
    enter(exerciseMode_);
}

// Another window may have played or practised meanwhile, so the files are looked at first.
void OthelloEngine::startSitting() {
    dropWhatIsPending();
    isSittingWanted_ = true;
    myGames_->scan();
}

void OthelloEngine::beginSitting(const std::vector<othello::Card>& due) {
    const DeckCounts& deck = practice_->overview().deck;
    if (deck.cards == 0)
        return tell(
            tr("The deck is empty. It fills with your mistakes in My games and in drills."));
    if (due.empty())
        return tell(tr("Nothing is due. The next card is due on %1.")
                        .arg(dateOf(deck.firstDueDay).toString(Qt::ISODate)));
    beginExercise(std::make_unique<FlashcardExercise>(exerciseMode_.tools, due));
    for (const othello::Card& card : due) {
        if (!card.isConfirmed)
            myGames_->settle(myGames_->folder + '/' + QString::fromStdString(card.file));
    }
}

void OthelloEngine::tryAgain() {
    const OthelloReview& review = *reviewer_.moves();
    if (!allowed().review || review.empty())
        return;
    std::array sides{true, true};
    if (game().match().isAgainstComputer())
        sides = game().match().usersSides();
    auto cards = cardsIn(tree(), review.back().to, detailsOf(tree()).ownSides.value_or(sides));
    if (cards.empty())
        return tell(tr("There is no mistake to try again."));
    const auto isFromBoardOn = [&](const othello::Card& card) {
        return card.position.position().emptyCount() <= game().board().position().emptyCount();
    };
    std::ranges::rotate(cards, std::ranges::find_if(cards, isFromBoardOn));
    beginExercise(std::make_unique<FlashcardExercise>(exerciseMode_.tools, cards));
}

void OthelloEngine::practisePhase(int phase) {
    dropWhatIsPending();
    choosingCards_->start([this, phase, deck = practice_->deck()](const Job::Context& context) {
        context.deliver([this, cards = deck.cardsOfPhase(phase, Deck::cardsInSitting)] {
            if (cards.empty())
                return tell(tr("The deck has no mistake from that part of a game."));
            beginSitting(cards);
        });
    });
}

void OthelloEngine::startEndgames(std::optional<int> empties) {
    beginExercise(std::make_unique<EndgameExercise>(exerciseMode_.tools, empties));
}

void OthelloEngine::startLesson(int index) {
    if (index >= 0 && index < std::ssize(othello::lessons()))
        beginExercise(std::make_unique<LessonExercise>(exerciseMode_.tools, index));
}

void OthelloEngine::exportWorksheet(const WorksheetOrder& order) {
    exporting->add([this, order, deck = practice_->deck()](const Job::Context& context) {
        context.deliver([this, files = worksheetFiles(order, deck, context)] {
            for (const ExportedFile& file : files)
                writeExport(file.path, file.bytes, file.news);
        });
    });
}

void OthelloEngine::drill(Side side, bool surprises, const othello::Moves& firstLine) {
    dropWhatIsPending();
    practice_->read([this, side, surprises, firstLine](const auto& /*due*/) {
        if (practice_->repertoire(side).movesAt({}) == 0)
            return tell(tr("This colour has no lines yet. Add one under Openings."));
        beginExercise(std::make_unique<OpeningDrill>(
            exerciseMode_.tools, side, library_->gamesToExplore(), surprises, firstLine));
    });
}

void OthelloEngine::endExercise() {
    if (allowed().study)
        enter(modeOfGame());
}

void OthelloEngine::studyExercise() {
    if (!allowed().study)
        return;
    const othello::Record played = mode_->shownGame().record();
    endExercise();
    const auto hasStart = [&](Id id) { return tree()[id].game.setup() == played.start; };
    const auto known = std::ranges::find_if(game().line(), hasStart);
    if (played.start == Setup() || known == game().line().end())
        document->replace({OthelloState(treeOf(played)).shared()});
    else
        playLine(document->gameNumber(), *known, played.moves);
}

} // namespace mohreh::engines
