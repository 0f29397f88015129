#pragma once

#include "engines/batch/check_job.h"
#include "engines/batch/folder_job.h"

// The batch jobs' results in the workspace. A job that was running comes back as cancelled, with
// its best so far. Reading throws core::InputError.
namespace mohreh::engines {

QJsonObject storedForm(const PartReport& report);
QJsonObject storedForm(const std::vector<FolderRow>& rows);
QJsonObject storedForm(const CheckState& state);

PartReport partReportIn(const QJsonObject& state);
std::vector<FolderRow> folderRowsIn(const QJsonObject& state);
CheckState checkStateIn(const QJsonObject& state);

} // namespace mohreh::engines
