#pragma once

#include "wall/beam/kernel_estimate.h"
#include "wall/beam/kernel_features.h"

namespace mohreh::wall::kernel {

// `Widest` is the instruction set's widest register.
template <class Packed, class Register, class Widest>
constexpr Kernel<Packed> kernelOf{expand<Cells<Packed, Register>>, after<Cells<Packed, Register>>,
                                  hashRuns<Cells<Packed, Register>>,
                                  describe<Cells<Packed, Register>>, estimate<Widest>};

template <class Register, class Widest = Register>
constexpr Kernels kernelsOf{kernelOf<PackedWall, Register, Widest>,
                            kernelOf<WidePackedWall, Widest, Widest>};

} // namespace mohreh::wall::kernel
