#pragma once

// A fast path is a template, compiled once more between MOHREH_BEGIN_AVX2 and MOHREH_END_AVX2 and
// chosen at run time. Include every other header before that region: an inline function that is
// first seen inside it would reach portable code with AVX2 instructions in it.
#if defined(__x86_64__) && defined(__clang__)
#define MOHREH_HAS_X86_PATHS 1
#define MOHREH_PRAGMA(words) _Pragma(#words)
#define MOHREH_BEGIN_AVX2                                                                          \
    MOHREH_PRAGMA(clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt,fma"))),        \
                                       apply_to = function))
#define MOHREH_END_AVX2 _Pragma("clang attribute pop")
#elif defined(__x86_64__) && defined(__GNUC__)
#define MOHREH_HAS_X86_PATHS 1
#define MOHREH_BEGIN_AVX2                                                                          \
    _Pragma("GCC push_options") _Pragma("GCC target(\"avx2,bmi,bmi2,popcnt,fma\")")
#define MOHREH_END_AVX2 _Pragma("GCC pop_options")
#else
#define MOHREH_HAS_X86_PATHS 0
#endif

namespace mohreh::core {

enum class InstructionSet { Portable, Avx2 };

// Avx2 includes BMI2 and FMA. The environment variable MOHREH_PORTABLE=1 forces Portable.
InstructionSet bestInstructionSet();

int coreCount();

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    __asm__ volatile(""); // or g++ drops a call that does nothing else
#endif
}

} // namespace mohreh::core
