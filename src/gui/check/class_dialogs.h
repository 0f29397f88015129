#pragma once

#include "engines/check/class_marker.h"
#include "engines/check/feedback_files.h"

class QWidget;

// The Class page's dialogs. Each opens without waiting, and calls `use` if it is accepted.
namespace mohreh::gui {

// No override gives the judge's mark back.
using UseMark = std::function<void(qint64 problem, const std::optional<problems::Override>&)>;
void askForMark(QWidget* parent, const problems::ClassRun& run, const problems::Student& student,
                std::size_t problem, const UseMark& use);

using UseLateWork =
    std::function<void(const std::vector<std::size_t>& problems, const judge::ClassWork&)>;
void askForLateWork(QWidget* parent, const engines::ClassSheet& sheet, const UseLateWork& use);

using UseFeedbackForm = std::function<void(const QString& folder, const engines::FeedbackForm&)>;
void askForFeedbackForm(QWidget* parent, const QString& folder, const UseFeedbackForm& use);

void showSamePrograms(QWidget* parent, const std::vector<judge::SamePrograms>& pairs);

} // namespace mohreh::gui
