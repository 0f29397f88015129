// MinGW's g++ frees a std::thread's thread_local objects before it destroys them. Qt keeps one for
// compiled regular expressions, so a thread that had matched one could crash as it ended. This
// file is linked into every program, and has them interpreted instead.
#include <QByteArray>

#if defined(Q_OS_WIN) && defined(__MINGW32__) && !defined(__clang__)

namespace {

[[maybe_unused]] const bool interpreted = qputenv("QT_ENABLE_REGEXP_JIT", "0");

} // namespace

#endif
