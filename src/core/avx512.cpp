#include "core/avx512.h"

#include <cstdlib>
#include <string_view>

namespace mohreh::core {

bool hasAvx512() {
#if MOHREH_HAS_X86_PATHS
    const char* refused = std::getenv("MOHREH_NO_AVX512");
    return (refused == nullptr || std::string_view(refused) != "1") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi2") &&
           __builtin_cpu_supports("avx512vpopcntdq");
#else
    return false;
#endif
}

} // namespace mohreh::core
