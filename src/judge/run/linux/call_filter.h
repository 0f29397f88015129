#pragma once

namespace mohreh::judge {

// A descriptor of a file with the seccomp program for confined processes, or -1 if there is none.
// It allows a list of system calls, and has the supervisor decide on forks and signals.
int callFilterFile();

} // namespace mohreh::judge
