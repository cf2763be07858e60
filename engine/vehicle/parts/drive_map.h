#pragma once

#include "engine/core/numbers/dual.h"
#include "engine/vehicle/car_slots.h"

namespace twintrack {

/// Engine torque over pedal and engine speed: bilinear between knots, and level beyond the outer ones.
template <class T>
class DriveMap {
    using V = Plain<T>;

    /// Lanes cannot index, so each knot gets a weight, which is zero for all but the two around x.
    template <int Knots>
    struct Axis {
        std::array<V, Knots> knots;
        std::array<V, Knots - 1> perWidth;
        std::array<V, Knots> weight;
        std::array<V, Knots> slope; ///< of the weight

        explicit Axis(const T* first) {
            for (int i = 0; i < Knots; ++i)
                knots[i] = valueOf(first[i]);
            for (int i = 0; i + 1 < Knots; ++i)
                perWidth[i] = 1.0 / maximum(knots[i + 1] - knots[i], 1e-6);
        }

        void locate(const V& x) {
            weight[0] = 1.0;
            slope[0] = 0.0;
            for (int i = 0; i + 1 < Knots; ++i) {
                const V share = (x - knots[i]) * perWidth[i];
                weight[i + 1] = clampTo(share, 0.0, 1.0);
                weight[i] -= weight[i + 1];
                slope[i + 1] = select(share > 0.0 && share < 1.0, perWidth[i], 0.0);
                slope[i] -= slope[i + 1];
            }
        }
    };

public:
    explicit DriveMap(const Constants<T>& p)
        : entries_(&p[slot::EngineTorque]), pedal_(&p[slot::PedalKnot]), speed_(&p[slot::SpeedKnot]) {
        for (int entry = 0; entry < size; ++entry) {
            values_[entry] = valueOf(entries_[entry]);
            if constexpr (Differentiable<T>)
                if (entries_[entry].varies())
                    varying_[varyingCount_++] = entry;
        }
    }

    T torque(const T& pedal, const T& speed) {
        pedal_.locate(valueOf(pedal));
        speed_.locate(valueOf(speed));
        const V value = weighted(pedal_.weight, speed_.weight);
        if constexpr (Differentiable<T>) {
            // Most entries are constants in any one pass, so the chain rule is applied to the others only.
            T result = chain(value, weighted(pedal_.slope, speed_.weight), pedal, weighted(pedal_.weight, speed_.slope),
                             speed);
            for (int i = 0; i < varyingCount_; ++i) {
                const int entry = varying_[i];
                const V weight = pedal_.weight[entry / speedKnots] * speed_.weight[entry % speedKnots];
                if (anyOf(weight > 0.0))
                    result = chain(value, 1.0, result, weight, entries_[entry]);
            }
            return result;
        } else {
            return value;
        }
    }

private:
    static constexpr int size = pedalKnots * speedKnots;

    [[nodiscard]] V weighted(const std::array<V, pedalKnots>& rows, const std::array<V, speedKnots>& columns) const {
        V sum = 0.0;
        for (int row = 0; row < pedalKnots; ++row) {
            V inRow = 0.0;
            for (int column = 0; column < speedKnots; ++column)
                inRow += columns[column] * values_[row * speedKnots + column];
            sum += rows[row] * inRow;
        }
        return sum;
    }

    const T* entries_;
    std::array<V, size> values_;
    int varying_[size] = {};
    int varyingCount_ = 0;
    Axis<pedalKnots> pedal_;
    Axis<speedKnots> speed_;
};

} // namespace twintrack
