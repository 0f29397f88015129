#pragma once

// Fast paths are compiled with `target` attributes and chosen at run time, above the hot loop.
#if defined(__x86_64__) && defined(__GNUC__)
#define MOHREH_HAS_X86_PATHS 1
#define MOHREH_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt,lzcnt")))
// For the entry of a hot loop: inlines the portable templates below it into the fast copy.
#define MOHREH_AVX2_ENTRY MOHREH_AVX2 __attribute__((flatten))
#else
#define MOHREH_HAS_X86_PATHS 0
#endif

namespace mohreh::core {

enum class InstructionSet { Portable, Avx2 };

// Avx2 includes BMI2. The environment variable MOHREH_PORTABLE=1 forces Portable.
InstructionSet bestInstructionSet();

int coreCount();

} // namespace mohreh::core
