#pragma once

#include "engines/job.h"
#include "engines/othello/review_service.h"
#include "othello/tree.h"

#include <QString>

namespace mohreh::engines {

// A game with its review, as PGN, as a web page, or else as SGF, by the suffix of `path`. A game
// that has no review gets one first, so this is for a job. Throws core::InputError.
std::string annotatedFile(othello::Tree tree, const QString& path, bool rightToLeft,
                          ReviewService& reviews, const Job::Context& context);

} // namespace mohreh::engines
