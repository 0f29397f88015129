#pragma once

#include "wall/beam/kernel_estimate.h"
#include "wall/beam/kernel_features.h"
#include "wall/beam/kernel_wide_cells.h"

namespace mohreh::wall::kernel {

// Both sizes, from one instruction set's `Cells` and `Floats`.
template <class Cells, class Floats>
constexpr Kernels kernelsOf{{expand<Cells>, after<Cells>, describe<Cells>, estimate<Floats>},
                            {expand<WideCells<Cells>>, after<WideCells<Cells>>,
                             describe<WideCells<Cells>>, estimate<Floats>}};

} // namespace mohreh::wall::kernel
