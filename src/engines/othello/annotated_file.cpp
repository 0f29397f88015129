#include "engines/othello/annotated_file.h"

#include "othello/share/annotation.h"
#include "othello/study/stored_review.h"

#include <QFileInfo>

namespace mohreh::engines {

using namespace othello;

std::string annotatedFile(Tree tree, const QString& path, bool rightToLeft, ReviewService& reviews,
                          const Job::Context& context) {
    storeReview(tree, reviews.review(storedReview(tree, tree.mainEnd()), settledStage,
                                     context.stop(), context.progress()));
    return writeAnnotated(tree, QFileInfo(path).suffix().toLower().toStdString(), rightToLeft);
}

} // namespace mohreh::engines
