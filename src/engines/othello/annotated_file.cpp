#include "engines/othello/annotated_file.h"

#include "othello/formats/pgn_writer.h"
#include "othello/formats/sgf.h"
#include "othello/share/annotation.h"
#include "othello/share/web_page.h"
#include "othello/study/stored_review.h"

#include <QFileInfo>

namespace mohreh::engines {

using namespace othello;

std::string annotatedFile(Tree tree, const QString& path, bool rightToLeft, ReviewService& reviews,
                          const Job::Context& context) {
    if (!isReviewed(tree, tree.mainEnd())) {
        const ReviewService::Play play = tree.playTo(tree.mainEnd());
        const auto stored = reviews.stored(play);
        storeReview(tree,
                    stored ? *stored : reviews.review(play, context.stop(), context.progress()));
    }
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "html" || suffix == "htm")
        return writeWebPage(tree, rightToLeft);
    return suffix == "pgn" ? writePgn(annotated(tree)) : writeSgf(annotated(tree));
}

} // namespace mohreh::engines
