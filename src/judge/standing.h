#pragma once

#include "judge/class_row.h"

namespace mohreh::judge {

enum class AttemptRule { Best, Latest };
inline constexpr std::array attemptRuleNames{"best", "latest"};

// Two students' programs that are the same but for names, comments and spacing.
struct SamePrograms {
    ClassRowPtr own;
    ClassRowPtr other;
};

// One student's result on one problem.
struct Standing {
    std::vector<ClassRowPtr> rows = {}; // the attempts from the earliest, and then the other files
    ClassRowPtr counted = {};           // null if there is no attempt
    // None while an attempt that has no mark could change it.
    std::optional<double> mark = 0;
    std::vector<SamePrograms> same = {}; // one for each other student

    // The mistakes of the attempt that counts, or why there is none.
    std::string remark() const;
};

// By `keyOfStudent`.
std::map<QString, Standing> standingsOf(const std::vector<ClassRowPtr>& rows, AttemptRule rule);

// As people sort names, with "try 9" before "try 10".
bool comesBefore(const QString& name, const QString& other);

} // namespace mohreh::judge
