#include "engines/othello/list/list_reviewer.h"

#include "core/in_parallel.h"
#include "othello/formats/details.h"
#include "othello/formats/obf.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"

namespace mohreh::engines {

using namespace othello;

namespace {

QByteArray keyOfPlay(const Setup& start, const Moves& moves) {
    return QByteArray::fromStdString(writeObf(start) + writeTranscript(moves));
}

bool hasStoredReview(const Record& record) {
    if (record.sgf.empty())
        return record.moves.empty();
    const Tree tree = treeOf(record);
    return isReviewed(tree, tree.mainEnd());
}

// With no `sides`, the player is the user.
void addGame(const Collection::Entry& game, std::optional<std::array<bool, 2>> sides,
             const GameReview* known, PlayerSummary& summary) {
    GameDetails details;
    std::vector<ReviewedMove> review;
    if (known != nullptr || !game.record.sgf.empty()) {
        Tree tree = treeOf(game.record);
        if (known != nullptr)
            storeReview(tree, *known);
        details = detailsOf(tree);
        if (isReviewed(tree, tree.mainEnd()))
            review = reviewIn(tree, tree.mainEnd());
    }
    if (!sides)
        sides = details.ownSides;
    for (const Side side : {Side::Dark, Side::Light}) {
        if (sides && (*sides)[static_cast<int>(side)])
            summary.add(game, side, details.dealt > 0, review, shippedBook());
    }
}

} // namespace

ListReviewer::ListReviewer(Engine& engine, const OthelloLibrary& library, QString ownFolder)
    : QObject(&engine), reviewing(engine.makeJob()),
      summing(engine.makeJob(core::tr("Summing up…"))), engine_(engine), library_(library),
      ownFolder_(std::move(ownFolder)) {}

ListReviewer::ReviewPtr ListReviewer::reviewOf(const Record& game) const {
    return reviews_.value(keyOfPlay(game.start, game.moves));
}

bool ListReviewer::hasPlayer(const GameList& list) const {
    return list.index &&
           (!searchKeyOf(list.query.player).isEmpty() || list.files->path == ownFolder_);
}

// Games side by side, each on one thread, take less time than one after another on all.
void ListReviewer::reviewAll() {
    const GameList list = library_.list();
    const auto work = [this, list, known = reviews_](const Job::Context& context) {
        const auto count = static_cast<int>(list.shown->size());
        std::vector<std::optional<Searcher>> searchers(core::coreCount());
        std::atomic<int> done = 0;
        core::inParallel(core::coreCount(), count, [&](int thread, int row) {
            const int index = (*list.shown)[row];
            const Record& game = list.files->games[index].record;
            if (context.stop().stop_requested())
                return;
            context.progress()(static_cast<double>(done++) / count);
            if (hasStoredReview(game))
                return;
            ReviewPtr review = known.value(keyOfPlay(game.start, game.moves));
            if (!review) {
                if (!searchers[thread])
                    searchers[thread].emplace(Resources{1, std::size_t{32} << 20});
                review = std::make_shared<GameReview>(
                    reviewPlay(*searchers[thread], game.start, game.moves, context.stop()));
            }
            if (!review->isWhole())
                return;
            context.deliver([this, review, file = list.files->ownFiles.value(index).path] {
                reviews_[keyOfPlay(review->start, review->played)] = review;
                emit reviewed(file, *review);
            });
        });
    };
    reviewing->start(work, [this, list](const JobStatus& status) {
        if (status.phase != JobStatus::Phase::Done)
            return;
        QString news =
            tr("Games reviewed: %1. Each opens with its review.").arg(list.shown->size());
        const auto hasOwnFile = [&](int index) { return list.files->ownFiles.contains(index); };
        if (list.files->path != ownFolder_ || !std::ranges::all_of(*list.shown, hasOwnFile))
            news +=
                ' ' + tr("A review is stored only for a game that has its own file in My games.");
        engine_.tell(news);
        if (hasPlayer(list))
            sumUpList(list, false);
    });
}

void ListReviewer::sumUp() {
    if (!hasPlayer(library_.list()))
        return engine_.refuse(tr("Type a name in the Player field first."));
    sumUpList(library_.list(), true);
}

void ListReviewer::sumUpList(const GameList& list, bool asked) {
    summing->start([this, list, asked, known = reviews_](const Job::Context& context) {
        const core::Progress progress = context.progressOrCancel();
        const std::vector<int>& games = *list.shown;
        const bool named = !searchKeyOf(list.query.player).isEmpty();
        const auto sides = list.index->sidesOfPlayer(list.query, games);
        PlayerSummary summary;
        for (std::size_t row = 0; row < games.size(); ++row) {
            progress(static_cast<double>(row) / static_cast<double>(games.size()));
            const Collection::Entry& game = list.files->games[games[row]];
            const ReviewPtr review = known.value(keyOfPlay(game.record.start, game.record.moves));
            addGame(game, named ? std::optional(sides[row]) : std::nullopt, review.get(), summary);
        }
        context.deliver([this, summary, asked] {
            if (summary.games() > 0)
                summary_ = summary;
            else if (asked)
                engine_.tell(tr("None of the listed games is that player’s."));
        });
    });
}

} // namespace mohreh::engines
