#pragma once

#include "wall/beam/kernel_estimate.h"
#include "wall/beam/kernel_features.h"

namespace mohreh::wall::kernel {

template <class Register, class Packed, class Set = Cells<Packed, Register>>
constexpr Kernel<Packed> kernelOf{expand<Set>, after<Set>, hashRuns<Set>, describe<Set>,
                                  estimate<Register>};

template <class Register>
constexpr Kernels kernelsOf{kernelOf<Register, PackedWall>, kernelOf<Register, WidePackedWall>,
                            kernelOf<Register, LongPackedWall>, kernelOf<Register, TallPackedWall>};

} // namespace mohreh::wall::kernel
