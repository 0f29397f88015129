#pragma once

#include "core/cpu.h"

// The region for a path that is wider than AVX2, under the same rules as that one's.
#define MOHREH_AVX512_NAMES                                                                        \
    "bmi,bmi2,popcnt,avx512f,avx512bw,avx512cd,avx512vl,avx512vbmi2,avx512vpopcntdq"
#define MOHREH_QUOTED_PRAGMA(words) _Pragma(#words)
#ifdef __clang__
#define MOHREH_BEGIN_TARGET(names)                                                                 \
    MOHREH_QUOTED_PRAGMA(clang attribute push(__attribute__((target(names))), apply_to = function))
#else
#define MOHREH_BEGIN_TARGET(names)                                                                 \
    _Pragma("GCC push_options") MOHREH_QUOTED_PRAGMA(GCC target(names))
#endif
#define MOHREH_BEGIN_AVX512 MOHREH_BEGIN_TARGET(MOHREH_AVX512_NAMES)
#define MOHREH_END_AVX512 MOHREH_END_AVX2

namespace mohreh::core {

// That of Ice Lake and Zen 4. The environment variable MOHREH_NO_AVX512=1 makes this false.
bool hasAvx512();

} // namespace mohreh::core
