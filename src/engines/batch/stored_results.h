#pragma once

#include "engines/batch/folder_solver.h"
#include "engines/batch/part_runner.h"
#include "engines/workspace/fields.h"

// The batch jobs' results in the workspace. A job that was running comes back as cancelled, with
// its best so far. Reading throws core::InputError.
namespace mohreh::engines {

inline constexpr std::array contestPartNames{"a", "b", "c"};

Json storedForm(const wall::PartResult& result, const JobStatus& status);
Json storedForm(const FolderRows& rows);

wall::PartResult partResultIn(JsonValue state);
JobStatus partStatusIn(JsonValue state);
FolderRows folderRowsIn(JsonValue state);

} // namespace mohreh::engines
