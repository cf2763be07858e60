// Compiled with AVX2 and FMA on x86-64. Nothing here may run before fastestKernels() has chosen it.
#ifdef __x86_64__

#include "engine/core/numbers/lanes.h"
#include "engine/simulation/kernels/roll_out.h"

namespace twintrack {

constinit const Kernels avx2Kernels = kernelsOn<Lanes<float>>("avx2");

} // namespace twintrack

#endif
