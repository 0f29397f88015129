#include <QtGlobal>

#ifdef Q_OS_WIN

#include "judge/run/windows/app_container.h"

#include <QDir>
#include <QSet>
#include <QUuid>

#include <aclapi.h>
#include <sddl.h>
#include <userenv.h>

namespace mohreh::judge {
namespace {

constexpr DWORD reading = FILE_GENERIC_READ | FILE_EXECUTE;
constexpr DWORD writing = FILE_GENERIC_WRITE | FILE_READ_DATA | FILE_READ_EA |
                          FILE_READ_ATTRIBUTES | FILE_EXECUTE | DELETE;

// Wine lacks these, and would end a program that was linked to them at the first call.
template <class Function>
Function* functionOfUserenv(const char* name) {
    static HMODULE library = LoadLibraryExW(L"userenv.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(GetProcAddress(library, name)));
}

// Null if the system makes none.
PSID makeContainer(const std::wstring& name) {
    auto* make =
        functionOfUserenv<decltype(CreateAppContainerProfile)>("CreateAppContainerProfile");
    PSID sid = nullptr;
    return make != nullptr && make(name.c_str(), L"Mohreh", L"Mohreh", nullptr, 0, &sid) == S_OK
               ? sid
               : nullptr;
}

PSID sidOf(const wchar_t* text) {
    PSID sid = nullptr;
    ConvertStringSidToSidW(text, &sid);
    return sid;
}

// A capability of Mohreh's own, so that a tool's folder is opened once, and only to our containers.
PSID toolReader() {
    static PSID sid = sidOf(L"S-1-15-3-1024-1836017778-1701326196-1869573235-2949141417-"
                            L"1190384026-3366117592-902177653-2512874310");
    return sid;
}

PSID everyContainer() {
    static PSID sid = sidOf(L"S-1-15-2-1");
    return sid;
}

// The list of who may use a file or a folder.
class AccessList {
public:
    explicit AccessList(const QString& path)
        : path_(QDir::toNativeSeparators(path).toStdWString()) {
        GetNamedSecurityInfoW(path_.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                              nullptr, &list_, nullptr, &descriptor_);
    }
    ~AccessList() { LocalFree(descriptor_); }
    AccessList(const AccessList&) = delete;
    AccessList& operator=(const AccessList&) = delete;

    bool gives(PSID sid, DWORD rights) const {
        for (DWORD index = 0; list_ != nullptr && index < list_->AceCount; ++index) {
            void* found = nullptr;
            GetAce(list_, index, &found);
            auto* entry = static_cast<ACCESS_ALLOWED_ACE*>(found);
            if (entry->Header.AceType == ACCESS_ALLOWED_ACE_TYPE &&
                (entry->Mask & rights) == rights && EqualSid(&entry->SidStart, sid) != 0)
                return true;
        }
        return false;
    }

    // A failure shows when the probe does not start. A disk with no such lists is left alone.
    void set(PSID sid, DWORD rights) {
        EXPLICIT_ACCESS_W entry{rights,
                                rights == 0 ? REVOKE_ACCESS : SET_ACCESS,
                                SUB_CONTAINERS_AND_OBJECTS_INHERIT,
                                {}};
        BuildTrusteeWithSidW(&entry.Trustee, sid);
        PACL changed = nullptr;
        if (list_ != nullptr && SetEntriesInAclW(1, &entry, list_, &changed) == ERROR_SUCCESS)
            SetNamedSecurityInfoW(path_.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                                  nullptr, changed, nullptr);
        LocalFree(changed);
    }

private:
    std::wstring path_;
    PACL list_ = nullptr;
    PSECURITY_DESCRIPTOR descriptor_ = nullptr;
};

void openTools(const QStringList& paths) {
    static std::mutex mutex;
    static QSet<QString> opened;
    const std::scoped_lock lock(mutex);
    for (const QString& path : paths) {
        if (opened.contains(path))
            continue;
        opened << path;
        AccessList list(path);
        if (!list.gives(everyContainer(), reading) && !list.gives(toolReader(), reading))
            list.set(toolReader(), reading);
    }
}

} // namespace

std::shared_ptr<Identity> newIdentity() {
    return std::make_shared<Identity>();
}

Identity::Identity()
    : name_(L"Mohreh." + QUuid::createUuid().toString(QUuid::Id128).toStdWString()),
      toolReader_{toolReader(), SE_GROUP_ENABLED} {
    container_.Capabilities = &toolReader_;
    container_.CapabilityCount = 1;
}

Identity::~Identity() {
    if (container_.AppContainerSid == nullptr)
        return;
    for (const QString& path : std::as_const(readable_))
        AccessList(path).set(container_.AppContainerSid, 0);
    if (auto* remove =
            functionOfUserenv<decltype(DeleteAppContainerProfile)>("DeleteAppContainerProfile"))
        remove(name_.c_str());
    FreeSid(container_.AppContainerSid);
}

SECURITY_CAPABILITIES* Identity::admitTo(const Confinement& confinement, const QString& folder) {
    const std::scoped_lock lock(mutex_);
    if (container_.AppContainerSid == nullptr)
        container_.AppContainerSid = makeContainer(name_);
    if (container_.AppContainerSid == nullptr)
        return nullptr;
    openTools(confinement.tools);
    for (const QString& path : confinement.own) {
        if (!readable_.contains(path))
            AccessList(path).set(container_.AppContainerSid, reading);
        readable_ << path;
    }
    readable_.remove(folder);
    if (AccessList list(folder); !list.gives(container_.AppContainerSid, writing))
        list.set(container_.AppContainerSid, writing);
    return &container_;
}

} // namespace mohreh::judge

#endif
