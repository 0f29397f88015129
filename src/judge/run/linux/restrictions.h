#pragma once

#include <span>

// How the supervisor confines its program. These use only the C library.
namespace mohreh::judge {

// The first three bind the calling process and all that it starts, for good.

void dropPrivileges();
// Leaves it these paths to read, and the current folder to write. It needs Landlock.
void hideFiles(std::span<char*> readable);
// Loads the seccomp program in this file. Gives the descriptor on which its questions arrive, or
// -1 if the kernel cannot ask, in which case forks and signals are free.
int filterCalls(int filterFile);

// Answers one question: a fork may go on within the bound, and a signal among our own processes.
void answerCall(int questions, int mostThreads);

} // namespace mohreh::judge
