#include "judge/run/linux/restrictions.h"

#include "judge/run/linux/process_tree.h"

#include <cerrno>
#include <cstdint>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace mohreh::judge {
namespace {

// Older headers lack what Landlock has gained since its first version.
constexpr std::uint64_t firstRights = (1 << 13) - 1;
constexpr std::uint64_t referRight = 1 << 13;    // from version 2
constexpr std::uint64_t truncateRight = 1 << 14; // 3
constexpr std::uint64_t tcpRights = 3;           // 4
constexpr std::uint64_t socketsAndSignals = 3;   // 6
struct Ruleset {
    std::uint64_t files;
    std::uint64_t network;
    std::uint64_t scopes;
};

constexpr std::uint64_t reading =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                  LANDLOCK_ACCESS_FS_REMOVE_DIR | referRight | truncateRight;
constexpr std::uint64_t rightsOfFiles = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE |
                                        LANDLOCK_ACCESS_FS_WRITE_FILE | truncateRight;

// Gives the path's descriptor.
int allow(int ruleset, const char* path, std::uint64_t rights) {
    landlock_path_beneath_attr rule{rights, open(path, O_PATH | O_CLOEXEC)};
    struct stat status{};
    if (fstat(rule.parent_fd, &status) != 0)
        return -1;
    if (!S_ISDIR(status.st_mode))
        rule.allowed_access &= rightsOfFiles;
    syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    return rule.parent_fd;
}

bool isOurs(pid_t target) {
    bool found = false;
    forEachThreadUnder(getpid(), [&](pid_t process, pid_t thread) {
        found = found || (thread == target && process != getpid());
    });
    return found;
}

// Counting is slow, so it is put off for as long as the bound cannot have been reached.
bool hasRoomForThread(int mostThreads) {
    static int threadsAtMost = 1;
    if (threadsAtMost >= mostThreads) {
        threadsAtMost = -1; // for our own
        forEachThreadUnder(getpid(), [](pid_t /*process*/, pid_t /*thread*/) { ++threadsAtMost; });
    }
    if (threadsAtMost >= mostThreads)
        return false;
    ++threadsAtMost;
    return true;
}

int errorFor(const seccomp_data& call, int mostThreads) {
    if (call.nr != SYS_kill && call.nr != SYS_tkill && call.nr != SYS_tgkill)
        return hasRoomForThread(mostThreads) ? 0 : EAGAIN;
    // 0 is the caller's own group, -1 is everyone, and a group goes by its leader's number.
    const auto target = static_cast<pid_t>(call.args[0]);
    return target == 0 || (target != -1 && isOurs(std::abs(target))) ? 0 : EPERM;
}

} // namespace

void dropPrivileges() {
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> none{};
    syscall(SYS_capset, &header, none.data());
}

void hideFiles(std::span<char*> readable) {
    const long version =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    const Ruleset handled{firstRights | (version >= 2 ? referRight : 0) |
                              (version >= 3 ? truncateRight : 0),
                          version >= 4 ? tcpRights : 0, version >= 6 ? socketsAndSignals : 0};
    const auto ruleset =
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    if (version < 1)
        return;
    for (const char* path : readable)
        close(allow(ruleset, path, reading));
    // These stay open: an entry of /proc that the kernel forgot would come back as another file.
    for (const char* path : {"/proc/self", "/dev/zero", "/dev/random", "/dev/urandom"})
        allow(ruleset, path, reading);
    for (const char* path : {".", "/dev/null"})
        allow(ruleset, path, (reading | writing) & handled.files);
    // Where the kernel has Landlock, no program runs without it.
    if (syscall(SYS_landlock_restrict_self, ruleset, 0) != 0)
        _exit(1);
}

int filterCalls(int filterFile) {
    static std::array<sock_filter, BPF_MAXINSNS> steps;
    const ssize_t bytes = read(filterFile, steps.data(), sizeof steps);
    if (bytes <= 0)
        return -1;
    const sock_fprog program{static_cast<unsigned short>(bytes / sizeof(sock_filter)),
                             steps.data()};
    const long questions =
        syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program);
    if (questions >= 0)
        return static_cast<int>(questions);
    for (sock_filter& step : std::span(steps).first(program.len)) {
        if (step.code == (BPF_RET | BPF_K) && step.k == SECCOMP_RET_USER_NOTIF)
            step.k = SECCOMP_RET_ALLOW;
    }
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
    return -1;
}

void answerCall(int questions, int mostThreads) {
    seccomp_notif question{};
    if (ioctl(questions, SECCOMP_IOCTL_NOTIF_RECV, &question) != 0)
        return;
    seccomp_notif_resp answer{};
    answer.id = question.id;
    answer.error = -errorFor(question.data, mostThreads);
    answer.flags = answer.error == 0 ? SECCOMP_USER_NOTIF_FLAG_CONTINUE : 0;
    ioctl(questions, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

} // namespace mohreh::judge
