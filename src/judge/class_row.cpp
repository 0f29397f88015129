#include "judge/class_row.h"

namespace mohreh::judge {

std::string ClassRow::remark() const {
    if (std::string known = mistakes(); !known.empty() || verdict == Verdict::Accepted)
        return known;
    const bool hasStep =
        verdict == Verdict::WrongAnswer && !faults.empty() && faults.front().comparison.step > 0;
    return hasStep ? faults.front().comparison.title.text() : summaryOfNotes();
}

} // namespace mohreh::judge
