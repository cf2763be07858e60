#include "engine/core/numbers/lanes.h"
#include "engine/simulation/kernels/roll_out.h"

namespace twintrack {

constinit const Kernels portableKernels = kernelsOn<Lanes<float>>("portable");

const Kernels& fastestKernels() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return avx2Kernels;
#endif
    return portableKernels;
}

} // namespace twintrack
