#include "io/oem_code_page.h"

#include <atomic>
#include <map>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace mohreh::io {
namespace {

int codePageOf(const QLocale& locale) {
    static const std::map<int, QString> languages{{720, "fa ar ur"},
                                                  {737, "el"},
                                                  {775, "et lt lv"},
                                                  {852, "bs cs hr hu pl ro sk sl sq"},
                                                  {857, "az tr"},
                                                  {862, "he"},
                                                  {866, "be bg kk mk ru uk"},
                                                  {874, "th"},
                                                  {932, "ja"},
                                                  {949, "ko"},
                                                  {1258, "vi"}};
    for (const auto& [page, names] : languages) {
        if (names.split(' ').contains(locale.name().section('_', 0, 0)))
            return page;
    }
    if (locale.language() == QLocale::Chinese)
        return locale.script() == QLocale::TraditionalHanScript ? 950 : 936;
    return locale.language() == QLocale::English || locale.language() == QLocale::C ? 437 : 850;
}

std::atomic<int>& pageOfUser() {
    static std::atomic<int> page = codePageOf(QLocale::system());
    return page;
}

} // namespace

std::string oemCodePage() {
#ifdef Q_OS_WIN
    const UINT system = GetOEMCP();
    const int page = system == CP_UTF8 ? pageOfUser().load() : static_cast<int>(system);
#else
    const int page = pageOfUser();
#endif
    return "cp" + std::to_string(page);
}

void setLanguageOfUser(const QLocale& locale) {
    pageOfUser() = codePageOf(locale);
}

} // namespace mohreh::io
