#pragma once

#include "core/progress.h"
#include "problems/class_run.h"

namespace mohreh::engines {

struct FeedbackForm {
    QString language; // "en" or "fa"
    core::Translator translator;
    QString suffix;
    // From the HTML to the file's bytes. It runs on a job's thread.
    std::function<std::string(const QString& html)> render;
};

// Writes a file for each student into a new folder under `parent`, so that no file is written over,
// and gives that folder. `progress` may throw to stop it, which leaves nothing behind.
QString writeFeedback(const problems::ClassRun& run, const QString& parent,
                      const FeedbackForm& form, const core::Progress& progress);

} // namespace mohreh::engines
