#include "judge/run/supervisor.h"

#ifdef Q_OS_WIN

#include "judge/error.h"
#include "judge/run/windows/app_container.h"

#include <windows.h>

#include <psapi.h>

#include <array>
#include <vector>

namespace mohreh::judge {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

constexpr double ticksInASecond = 1e7;
constexpr DWORD statusInvalidImageFormat = 0xC000007B; // as for a DLL of 32 bits beside one of 64

[[noreturn]] void failToLimit() {
    throw Error(
        {core::tr("the program's limits cannot be set: {0}"), qt_error_string().toStdString()});
}

Handle copyOf(HANDLE handle) {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    return {copy, CloseHandle};
}

// The verdict goes by the memory that is in use, as on Linux, and this limit is on what is asked
// for. It only protects the machine, so it leaves room for large arrays that are never touched.
Handle makeJob(const Launch& launch) {
    constexpr std::size_t untouchedMegabytes = 2048;
    Handle job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION settings{};
    settings.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                                JOB_OBJECT_LIMIT_JOB_MEMORY;
    settings.JobMemoryLimit = (launch.limits.megabytes + untouchedMegabytes) << 20;
    if (launch.confinement) {
        settings.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        settings.BasicLimitInformation.ActiveProcessLimit = Confinement::mostProcesses;
    }
    if (!job || SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &settings,
                                        sizeof settings) == 0)
        failToLimit();
    return job;
}

// From the clipboard, other programs' windows, the system's settings and shutting down.
bool keepFromDesktop(HANDLE job) {
    JOBOBJECT_BASIC_UI_RESTRICTIONS all{JOB_OBJECT_UILIMIT_ALL};
    return SetInformationJobObject(job, JobObjectBasicUIRestrictions, &all, sizeof all) != 0;
}

double secondsOfJob(HANDLE job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION sums{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &sums, sizeof sums,
                              nullptr);
    return static_cast<double>(sums.TotalUserTime.QuadPart + sums.TotalKernelTime.QuadPart) /
           ticksInASecond;
}

double secondsOfThread(HANDLE thread) {
    FILETIME created{};
    FILETIME ended{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(thread, &created, &ended, &kernel, &user);
    const auto ticks = [](FILETIME time) {
        return 0x1p32 * time.dwHighDateTime + time.dwLowDateTime;
    };
    return (ticks(kernel) + ticks(user)) / ticksInASecond;
}

PROCESS_MEMORY_COUNTERS memoryOf(HANDLE process) {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(process, &counters, sizeof counters);
    return counters;
}

std::size_t bytesInUseBy(HANDLE job) {
    struct {
        JOBOBJECT_BASIC_PROCESS_ID_LIST head;
        std::array<ULONG_PTR, 255> room;
    } list{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::size_t bytes = 0;
    for (DWORD index = 0; index < list.head.NumberOfProcessIdsInList; ++index) {
        const ULONG_PTR id = index == 0 ? list.head.ProcessIdList[0] : list.room.at(index - 1);
        const Handle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, FALSE,
                                         static_cast<DWORD>(id)),
                             CloseHandle);
        if (process)
            bytes += memoryOf(process.get()).WorkingSetSize;
    }
    return bytes;
}

// Lets a program inherit its three streams alone. It would otherwise get those of the programs that
// other threads are starting too, and their files could not be removed while it runs. It starts
// in the container, if there is one.
class StartAttributes {
public:
    StartAttributes(QProcess::CreateProcessArguments& arguments, SECURITY_CAPABILITIES* container)
        : startup_{*arguments.startupInfo, nullptr},
          streams_{startup_.StartupInfo.hStdInput, startup_.StartupInfo.hStdOutput,
                   startup_.StartupInfo.hStdError} {
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
        list_.resize(size);
        startup_.StartupInfo.cb = sizeof startup_;
        startup_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list_.data());
        InitializeProcThreadAttributeList(startup_.lpAttributeList, 2, 0, &size);
        UpdateProcThreadAttribute(startup_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  static_cast<void*>(streams_.data()), sizeof streams_, nullptr,
                                  nullptr);
        if (container != nullptr)
            UpdateProcThreadAttribute(startup_.lpAttributeList, 0,
                                      PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES, container,
                                      sizeof *container, nullptr, nullptr);
        arguments.startupInfo = &startup_.StartupInfo;
        arguments.flags |= EXTENDED_STARTUPINFO_PRESENT;
    }
    ~StartAttributes() { DeleteProcThreadAttributeList(startup_.lpAttributeList); }
    StartAttributes(const StartAttributes&) = delete;
    StartAttributes& operator=(const StartAttributes&) = delete;

private:
    STARTUPINFOEXW startup_;
    std::array<HANDLE, 3> streams_;
    std::vector<std::byte> list_;
};

} // namespace

struct Supervisor::System {
    Handle job{nullptr, CloseHandle};
    Handle process{nullptr, CloseHandle};
    Handle firstThread{nullptr, CloseHandle};
    Handle input{nullptr, CloseHandle}; // it shares the program's place in the file
    bool guardsProcesses = false;
};

Supervisor::Supervisor(QProcess& process)
    : process_(process), system_(std::make_unique<System>()) {}

// Closing the job ends whatever is still in it.
Supervisor::~Supervisor() = default;

// The program starts suspended, so that it is in the job before it can start another.
void Supervisor::start(const Launch& launch) {
    system_->job = makeJob(launch);
    SECURITY_CAPABILITIES* container = nullptr;
    if (launch.confinement && launch.confinement->hidesFiles)
        container = launch.confinement->identity->admitTo(*launch.confinement, launch.folder);
    if (launch.confinement)
        system_->guardsProcesses = keepFromDesktop(system_->job.get()) && container != nullptr;
    const PROCESS_INFORMATION* started = nullptr;
    std::optional<StartAttributes> attributes;
    process_.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        attributes.emplace(*arguments, container);
        started = arguments->processInformation;
        system_->input = copyOf(arguments->startupInfo->hStdInput);
    });
    // A program inherits this. A missing DLL or a crash must not wait for a click.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    process_.start(launch.command.first(), launch.command.mid(1));
    process_.setCreateProcessArgumentsModifier({});
    if (process_.state() == QProcess::NotRunning)
        return;
    system_->process = copyOf(started->hProcess);
    system_->firstThread = copyOf(started->hThread);
    if (AssignProcessToJobObject(system_->job.get(), started->hProcess) == 0) {
        const DWORD cause = GetLastError();
        process_.kill();
        process_.waitForFinished();
        SetLastError(cause);
        failToLimit();
    }
    ResumeThread(started->hThread);
}

// Under Wine a job counts no time, and the first thread's is all that can be known.
Usage Supervisor::usageSoFar() const {
    HANDLE job = system_->job.get();
    return {std::max(secondsOfJob(job), secondsOfThread(system_->firstThread.get())),
            std::max(bytesInUseBy(job), memoryOf(system_->process.get()).PeakWorkingSetSize)};
}

// A file that is to be deleted stays in its folder for as long as it is open.
qint64 Supervisor::bytesInDeletedFiles() const {
    return 0;
}

void Supervisor::end() {
    TerminateJobObject(system_->job.get(), 1);
}

Ending Supervisor::ending() const {
    const Usage usage = usageSoFar();
    TerminateJobObject(system_->job.get(), 1);
    DWORD code = 0;
    GetExitCodeProcess(system_->process.get(), &code);
    if (code == STATUS_DLL_NOT_FOUND || code == STATUS_ENTRYPOINT_NOT_FOUND ||
        code == statusInvalidImageFormat)
        throw StartError(process_.program(),
                         core::tr("it needs a DLL that is missing or unfit; link it with -static"));
    const bool isException = code >> 28 == 0xC || code >> 28 == 0x8; // `return -1` is none
    Ending ending{isException, static_cast<int>(code), usage};
    ending.guardedProcesses = system_->guardsProcesses;
    if (LARGE_INTEGER place{};
        SetFilePointerEx(system_->input.get(), {}, &place, FILE_CURRENT) != 0)
        ending.bytesRead = place.QuadPart;
    return ending;
}

} // namespace mohreh::judge

#endif
