#pragma once

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <array>
#include <cerrno>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace mohreh::test {

// From now on, this program and all that it starts see a Linux that has no Landlock.
inline void loseLandlock() {
#ifdef Q_OS_LINUX
    std::array<sock_filter, 4> steps{
        {{BPF_LD | BPF_W | BPF_ABS, 0, 0, 0},
         {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, SYS_landlock_create_ruleset},
         {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | ENOSYS},
         {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog program{steps.size(), steps.data()};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_TSYNC, &program);
#endif
}

} // namespace mohreh::test
