#include "judge/run/linux/call_filter.h"

#include <QByteArrayList>

#include <cerrno>
#include <fcntl.h>
#include <memory>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>

namespace mohreh::judge {
namespace {

// Landlock decides which files these reach. It does not see a change of a file's mode, owner, times
// or attributes, nor `truncate` before Linux 6.2, so those calls are left out.
constexpr auto fileCalls =
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek _llseek close "
    "close_range creat stat lstat fstat newfstatat statx statfs fstatfs stat64 lstat64 fstat64 "
    "fstatat64 access faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir "
    "fchdir rename renameat renameat2 unlink unlinkat rmdir ftruncate fsync fdatasync fadvise64 "
    "sendfile dup dup2 dup3 pipe pipe2 poll ppoll select pselect6 epoll_create epoll_create1 "
    "epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2";
// Only a pair of its own can be a socket.
constexpr auto socketCalls = "sendto recvfrom sendmsg recvmsg shutdown getsockname getsockopt";
constexpr auto memoryCalls =
    "brk mmap mmap2 munmap mremap mprotect madvise msync mincore membarrier";
constexpr auto ownProcessCalls =
    "execve exit exit_group wait4 waitid setsid futex set_robust_list set_tid_address rseq prctl "
    "arch_prctl sched_yield sched_getaffinity sched_getparam sched_getscheduler getcpu getpriority "
    "getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getgroups "
    "getresuid getresgid getrlimit setrlimit getrusage times uname sysinfo getrandom "
    "restart_syscall";
constexpr auto timeAndSignalCalls =
    "time gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep pause alarm getitimer "
    "setitimer timer_create timer_settime timer_gettime timer_delete timerfd_create "
    "timerfd_settime rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend "
    "rt_sigtimedwait sigaltstack";
// Any other call seems not to exist, so that the C library falls back on an older one.
constexpr auto refusedCalls =
    "socket connect bind ptrace setpgid chmod fchmod fchmodat chown fchown lchown fchownat utime "
    "utimes utimensat truncate link linkat symlink symlinkat";

constexpr scmp_datum_t namespaces = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                                    CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;

scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

scmp_arg_cmp equal(unsigned argument, scmp_datum_t value) {
    return masked(argument, 0xFFFF'FFFF, value);
}

class Filter {
public:
    // A name that this processor lacks is passed over.
    void add(std::uint32_t action, const char* names,
             std::initializer_list<scmp_arg_cmp> conditions = {}) {
        for (const QByteArray& name : QByteArray(names).split(' ')) {
            const int call = seccomp_syscall_resolve_name(name.constData());
            if (call >= 0 && seccomp_rule_add_array(context_.get(), action, call, conditions.size(),
                                                    conditions.begin()) != 0)
                isWhole_ = false;
        }
    }
    void allow(const char* names, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        add(SCMP_ACT_ALLOW, names, conditions);
    }

    int exported() const {
        seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2); // as a binary tree
        const int file = memfd_create("filter", MFD_CLOEXEC);
        return isWhole_ && file >= 0 && seccomp_export_bpf(context_.get(), file) == 0 ? file : -1;
    }

private:
    std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                               seccomp_release};
    bool isWhole_ = true;
};

void allowWithSafeArguments(Filter& filter) {
    // Before Linux 6.2, Landlock lets a file that is opened for reading be emptied.
    for (const auto& [name, flags] : {std::pair("open", 1U), {"openat", 2U}}) {
        filter.allow(name, {masked(flags, O_TRUNC, 0)});
        filter.allow(name, {masked(flags, O_ACCMODE, O_WRONLY)});
        filter.allow(name, {masked(flags, O_ACCMODE, O_RDWR)});
    }
    // What is in a folder that we cannot list could be neither measured nor removed.
    filter.allow("mkdir", {masked(1, S_IRWXU, S_IRWXU)});
    filter.allow("mkdirat", {masked(2, S_IRWXU, S_IRWXU)});
    filter.allow("umask", {masked(0, S_IRWXU, 0)});
    // Other commands can have a signal sent to any process, or type at a terminal.
    for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
        filter.allow("fcntl fcntl64", {equal(1, command)});
    for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
        filter.allow("ioctl", {equal(1, request)});
    filter.allow("socketpair", {equal(0, AF_UNIX), masked(1, 0xF, SOCK_STREAM)});
    filter.allow("prlimit64", {equal(0, 0)});
}

int makeFilterFile() {
    seccomp_api_set(6); // the supervisor finds out what the kernel has
    Filter filter;
    for (const char* names :
         {fileCalls, socketCalls, memoryCalls, ownProcessCalls, timeAndSignalCalls})
        filter.allow(names);
    allowWithSafeArguments(filter);
    filter.add(SCMP_ACT_ERRNO(EPERM), refusedCalls);
    filter.add(SCMP_ACT_NOTIFY, "fork vfork kill tkill tgkill");
    filter.add(SCMP_ACT_NOTIFY, "clone", {masked(0, namespaces, 0)});
    return filter.exported();
}

} // namespace

int callFilterFile() {
    static const int file = makeFilterFile();
    return file;
}

} // namespace mohreh::judge
