#pragma once

#include "engine/core/numbers/scalar.h"

namespace twintrack {

/// The angle inside Pacejka's Magic Formula, C atan(Bx − E (Bx − atan Bx)), given Bx. A force is D times its sine,
/// and a combined-slip weight its cosine.
template <class T>
T magicAngle(const T& bx, const T& shape, const T& curvature) {
    return shape * atan(bx - curvature * (bx - atan(bx)));
}

} // namespace twintrack
