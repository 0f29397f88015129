#pragma once

#include "judge/class_files.h"
#include "judge/submissions.h"

namespace mohreh::judge {

// A submission, with its row as far as that is known without running it.
struct ListedSubmission {
    Submission submission;
    ClassRow row;
};

// Throws Error for whatever would keep the class from being judged, before any of it runs. A
// language whose tools are missing only has its rows skipped.
void prepareFor(const std::vector<Submission>& submissions, Judge& judge);

// As `checkSubmissions`, for a list. A failure of the set-up requests `stop`, which is the judge's.
// It returns why there is no mark at all, unless there is one or the run was stopped.
std::optional<core::Message> checkListed(Judge& judge, const std::vector<ListedSubmission>& listed,
                                         const std::stop_source& stop,
                                         const core::Progress& progress, const TakeRow& take);

} // namespace mohreh::judge
