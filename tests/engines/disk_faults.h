#pragma once

// Takes the place of the C library's calls that change files, in a whole test program, Qt included.
// Each call is a step at which a fault can strike. It is for Linux only.
namespace mohreh::test {

// On a disk that is `Full`, files can still be removed.
enum class DiskFault { Kill, FailOnce, FailFromThenOn, Full };

// The steps are counted from 0, from this call on.
void injectDiskFault(DiskFault fault, int step);
void repairDisk();
bool hasDiskFaultStruck();

} // namespace mohreh::test
