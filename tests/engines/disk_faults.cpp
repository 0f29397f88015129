#include "engines/disk_faults.h"

#include <atomic>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace mohreh::test {
namespace {

std::atomic<bool> injected = false;
std::atomic<DiskFault> injectedFault;
std::atomic<int> stepsLeft = 0;

bool strikes(long call) {
    if (!injected || (injectedFault == DiskFault::Full && call == SYS_unlinkat))
        return false;
    const int left = stepsLeft--;
    if (left == 0 && injectedFault == DiskFault::Kill)
        std::raise(SIGKILL);
    return left == 0 || (left < 0 && injectedFault != DiskFault::FailOnce);
}

template <class... Arguments>
long step(long call, Arguments... arguments) {
    if (!strikes(call))
        return syscall(call, arguments...);
    errno = ENOSPC;
    return -1;
}

} // namespace

void injectDiskFault(DiskFault fault, int step) {
    injectedFault = fault;
    stepsLeft = step;
    injected = true;
}

void repairDisk() {
    injected = false;
}

bool hasDiskFaultStruck() {
    return stepsLeft < 0;
}

} // namespace mohreh::test

using mohreh::test::step;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved
extern "C" {

ssize_t write(int file, const void* bytes, size_t count) {
    struct stat status{};
    if (file <= STDERR_FILENO || fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return syscall(SYS_write, file, bytes, count);
    return step(SYS_write, file, bytes, count);
}

int mkdir(const char* path, mode_t mode) noexcept {
    if (access(path, F_OK) == 0) // which changes nothing
        return static_cast<int>(syscall(SYS_mkdirat, AT_FDCWD, path, mode));
    return static_cast<int>(step(SYS_mkdirat, AT_FDCWD, path, mode));
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept {
    return static_cast<int>(step(SYS_linkat, fromFolder, from, toFolder, to, flags));
}

int rename(const char* from, const char* to) noexcept {
    return static_cast<int>(step(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0));
}

int unlink(const char* path) noexcept {
    return static_cast<int>(step(SYS_unlinkat, AT_FDCWD, path, 0));
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
