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
    storeReview(tree, reviews.review(storedReview(tree, tree.mainEnd()), settledStage,
                                     context.stop(), context.progress()));
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "html" || suffix == "htm")
        return writeWebPage(tree, rightToLeft);
    return suffix == "pgn" ? writePgn(annotated(tree)) : writeSgf(annotated(tree));
}

} // namespace mohreh::engines
