#pragma once

// A fast path is a template, compiled once more between MOHREH_BEGIN_AVX2 or MOHREH_BEGIN_AVX512
// and MOHREH_END_TARGET, and chosen at run time. Include every other header before that region: an
// inline function that is first seen inside it would reach portable code with wider instructions in
// it.
#define MOHREH_PRAGMA(words) _Pragma(#words)
#if defined(__x86_64__) && defined(__clang__)
#define MOHREH_HAS_X86_PATHS 1
#define MOHREH_BEGIN_TARGET(names)                                                                 \
    MOHREH_PRAGMA(clang attribute push(__attribute__((target(names))), apply_to = function))
#define MOHREH_END_TARGET _Pragma("clang attribute pop")
#elif defined(__x86_64__) && defined(__GNUC__)
#define MOHREH_HAS_X86_PATHS 1
#define MOHREH_BEGIN_TARGET(names) _Pragma("GCC push_options") MOHREH_PRAGMA(GCC target(names))
#define MOHREH_END_TARGET _Pragma("GCC pop_options")
#else
#define MOHREH_HAS_X86_PATHS 0
#endif
#define MOHREH_BEGIN_AVX2 MOHREH_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,fma")
#define MOHREH_BEGIN_AVX512                                                                        \
    MOHREH_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,fma,avx512f,avx512bw,avx512cd,avx512vl,avx512vbmi,"  \
                        "avx512vbmi2,avx512vpopcntdq")

namespace mohreh::core {

// Each includes the ones before it. Avx2 comes with BMI2 and FMA, and Avx512 is that of Ice Lake
// and Zen 4.
enum class InstructionSet { Portable, Avx2, Avx512 };

// The environment variables MOHREH_PORTABLE=1 and MOHREH_NO_AVX512=1 force a narrower one.
InstructionSet bestInstructionSet();

int coreCount();

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    __asm__ volatile(""); // or g++ drops a call that does nothing else
#endif
}

} // namespace mohreh::core
