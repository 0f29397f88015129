#pragma once

#include "engines/engine.h"
#include "engines/othello/lazy_searcher.h"
#include "engines/othello/othello_state.h"
#include "othello/formats/record.h"
#include "othello/study/reasons.h"

namespace mohreh::engines {

class PracticeStore;

// All that the window shows of an exercise.
struct ExerciseView {
    enum class Tone { Plain, Right, Wrong };

    QString title;
    QString task;
    QString source; // the game that the position is from
    QString verdict;
    Tone tone = Tone::Plain;
    othello::Moves line; // that bears the verdict out
    othello::Game lineStart;
    othello::Square explained = othello::noMove; // the move that the reasons are against
    std::vector<othello::Reason> reasons;

    othello::Record played; // up to the board
    std::optional<othello::Square> lastMove;
    othello::Squares hinted = 0;
    std::optional<othello::Square> answer; // once it has been shown
    std::optional<othello::Square> wrongMove;

    bool asks = false; // it waits for the person's move
    bool canRetry = false;
    QString nextText; // empty if nothing follows

    std::optional<int> lessonReached; // in the course

    bool operator==(const ExerciseView&) const = default;
};

// Something to practise, on a board of its own, so that the game on the real one stays as it is. It
// lives on the worker thread. Its job must be dropped before it is destroyed.
class Exercise : public QObject {
    Q_OBJECT

public:
    struct Tools {
        Engine* engine;
        Job* searching;
        LazySearcher searcher;
        PracticeStore* store;
    };

    explicit Exercise(Tools tools);

    ExerciseView view() const;
    othello::Game board() const { return shown_.played.end(); }

    // The first task too.
    virtual void next() = 0;
    virtual void retry() {}
    // The move must be legal. It is passed over unless the exercise waits for one.
    void play(othello::Square move);
    // Marks the quarter of the board in which the answer lies.
    void hint();
    void showAnswer();
    // Puts the first moves of the verdict's line on the board, until anything else happens. With
    // none, the exercise's own position is back.
    void showLine(const othello::Moves& moves);
    bool showsLine() const { return !shownLine_.empty(); }

protected:
    using Tone = ExerciseView::Tone;
    // Called for each view, so that it follows a change of language.
    using Sentence = std::function<QString()>;

    virtual void describe(ExerciseView& view) const = 0;
    virtual void judge(othello::Square move) = 0;
    virtual void hintGiven() {}
    virtual void answerRequested() {}

    const othello::Record& played() const { return shown_.played; }
    std::optional<othello::Square> lastMove() const { return shown_.lastMove; }
    // With no verdict, and nothing under way.
    void setBoard(const othello::Record& played, std::optional<othello::Square> lastMove);
    // The verdict stays.
    void makeMove(othello::Square move);
    // `line` starts with the answer, and is shown with it.
    void ask(othello::Square answer, const othello::Moves& line = {});
    void markWrong(othello::Square move) { shown_.wrongMove = move; }
    // `line` starts with the move that was judged, whether or not that has been made.
    void say(Tone tone, Sentence verdict, const othello::Moves& line = {});
    // Long enough to see one's own discs turn over.
    void afterPause(std::function<void()> then);

    // `work` gets a searcher and a stop token on the job's thread. `use` gets its result here,
    // unless the search was stopped.
    template <class Work, class Use>
    void search(const Work& work, const Use& use) {
        const auto run = [work, use, searcher = tools.searcher](const Job::Context& context) {
            const auto found =
                searcher.use([&](othello::Searcher& inUse) { return work(inUse, context.stop()); });
            if (!context.stop().stop_requested())
                context.deliver([use, found] { use(found); });
        };
        tools.searching->start(run);
    }

    const Tools tools;

private:
    ExerciseView shown_;
    std::optional<othello::Square> answer_; // while it asks
    othello::Moves answerLine_;
    Sentence verdict_;
    std::size_t movesBeforeLine_ = 0;
    othello::Moves shownLine_; // without passes
    std::function<void()> afterPause_;
    QTimer pause_{this};
};

} // namespace mohreh::engines
