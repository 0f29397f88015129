#include "core/cpu.h"

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <thread>

namespace mohreh::core {

InstructionSet bestInstructionSet() {
#if MOHREH_HAS_X86_PATHS
    const auto isSet = [](const char* variable) {
        const char* value = std::getenv(variable);
        return value != nullptr && std::string_view(value) == "1";
    };
    if (!isSet("MOHREH_PORTABLE") && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")) {
        const bool wider =
            !isSet("MOHREH_NO_AVX512") && __builtin_cpu_supports("avx512bw") &&
            __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512vl") &&
            __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
            __builtin_cpu_supports("avx512vpopcntdq");
        return wider ? InstructionSet::Avx512 : InstructionSet::Avx2;
    }
#endif
    return InstructionSet::Portable;
}

int coreCount() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace mohreh::core
