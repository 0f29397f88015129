#include "core/cpu.h"

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <thread>

namespace mohreh::core {

InstructionSet bestInstructionSet() {
#if MOHREH_HAS_X86_PATHS
    const char* portable = std::getenv("MOHREH_PORTABLE");
    const bool forced = portable != nullptr && std::string_view(portable) == "1";
    if (!forced && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("fma"))
        return InstructionSet::Avx2;
#endif
    return InstructionSet::Portable;
}

int coreCount() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace mohreh::core
