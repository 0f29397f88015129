#include "engines/othello/list/list_reviewer.h"

#include "othello/formats/details.h"
#include "othello/formats/sgf.h"

namespace mohreh::engines {

using namespace othello;

namespace {

// With no `sides`, the player is the user.
void addGame(const io::GameFiles& files, int index, std::optional<std::array<bool, 2>> sides,
             const ReviewService& reviews, PlayerSummary& summary) {
    Tree tree = io::listedTree(files, index);
    if (const auto stored = reviews.stored(tree.playTo(tree.mainEnd())))
        storeReview(tree, *stored);
    const GameDetails details = detailsOf(tree);
    std::vector<ReviewedMove> review;
    if (isReviewed(tree, tree.mainEnd()))
        review = reviewIn(tree, tree.mainEnd());
    if (!sides)
        sides = details.ownSides;
    for (const Side side : {Side::Dark, Side::Light}) {
        if (sides && (*sides)[static_cast<int>(side)])
            summary.add(files.games[index], side, details.dealt > 0, review, shippedBook());
    }
}

} // namespace

ListReviewer::ListReviewer(Engine& engine, ReviewServicePtr reviews, QString ownFolder)
    : QObject(&engine), reviewing(engine.makeJob()), engine_(engine), reviews_(std::move(reviews)),
      ownFolder_(std::move(ownFolder)), summing_(engine.makeJob(core::tr("Summing up…"))) {}

bool ListReviewer::hasPlayer(const GameList& list) const {
    return list.index &&
           (!searchKeyOf(list.query.player).isEmpty() || list.files->path == ownFolder_);
}

void ListReviewer::review(const GameList& list) {
    bringToStage(list, quickStage);
}

void ListReviewer::bringToStage(const GameList& list, int stage) {
    const auto work = [this, list, stage, reviews = reviews_](const Job::Context& context) {
        const std::vector<int>& games = *list.shown;
        const auto knownOf = [&](int row) {
            const Tree tree = io::listedTree(*list.files, games[row]);
            return storedReview(tree, tree.mainEnd());
        };
        const auto take = [&](int row, const GameReview& review) {
            context.deliver([this, review, file = list.files->ownFiles.value(games[row])] {
                emit reviewed(file, review);
            });
        };
        reviews->reviewEach(static_cast<int>(games.size()), knownOf, stage, take, context.stop(),
                            context.progress());
    };
    reviewing->start(work, [this, list, stage](const JobStatus& status) {
        if (status.phase != JobStatus::Phase::Done)
            return;
        if (stage != quickStage)
            return engine_.tell(
                tr("The deeper reviews are done. Games: %1.").arg(list.shown->size()));
        engine_.tell(tr("Games with a quick review: %1. A deeper search now checks each review.")
                         .arg(list.shown->size()));
        if (hasPlayer(list))
            sumUpList(list, false);
        bringToStage(list, settledStage);
    });
}

void ListReviewer::sumUp(const GameList& list) {
    if (!hasPlayer(list))
        return engine_.refuse(tr("Type a name in the Player field first."));
    sumUpList(list, true);
}

void ListReviewer::sumUpList(const GameList& list, bool asked) {
    summing_->start([this, list, asked, reviews = reviews_](const Job::Context& context) {
        const core::Progress progress = context.progressOrCancel();
        const std::vector<int>& games = *list.shown;
        const bool named = !searchKeyOf(list.query.player).isEmpty();
        const auto sides = list.index->sidesOfPlayer(list.query, games);
        PlayerSummary summary;
        for (std::size_t row = 0; row < games.size(); ++row) {
            progress(static_cast<double>(row) / static_cast<double>(games.size()));
            addGame(*list.files, games[row], named ? std::optional(sides[row]) : std::nullopt,
                    *reviews, summary);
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
