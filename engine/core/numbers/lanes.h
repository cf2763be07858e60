#pragma once

#include "engine/core/numbers/scalar.h"

#include <xsimd/xsimd.hpp>

namespace twintrack {

/// One vector register of `Scalar`, for the instruction set that the including file is compiled for. That set is part
/// of the type, so code compiled for two sets never shares a symbol.
template <class Scalar, class Architecture = xsimd::default_arch>
struct Lanes {
    using Batch = xsimd::batch<Scalar, Architecture>;

    struct Mask {
        xsimd::batch_bool<Scalar, Architecture> bits;

        friend Mask operator&&(Mask a, Mask b) { return {a.bits & b.bits}; }
        friend Mask operator||(Mask a, Mask b) { return {a.bits | b.bits}; }
        friend Mask operator!(Mask a) { return {~a.bits}; }
        friend bool anyOf(Mask a) { return xsimd::any(a.bits); }
        friend Lanes select(Mask condition, Lanes a, Lanes b) {
            return xsimd::select(condition.bits, a.batch, b.batch);
        }
    };

    Batch batch;

    Lanes() = default;
    Lanes(Batch values) : batch(values) {}
    Lanes(double value) : batch(static_cast<Scalar>(value)) {}

    friend Lanes operator+(Lanes a, Lanes b) { return a.batch + b.batch; }
    friend Lanes operator-(Lanes a, Lanes b) { return a.batch - b.batch; }
    friend Lanes operator*(Lanes a, Lanes b) { return a.batch * b.batch; }
    friend Lanes operator/(Lanes a, Lanes b) { return a.batch / b.batch; }
    friend Lanes operator-(Lanes a) { return -a.batch; }
    Lanes& operator+=(Lanes other) { return *this = *this + other; }
    Lanes& operator-=(Lanes other) { return *this = *this - other; }
    Lanes& operator*=(Lanes other) { return *this = *this * other; }

    friend Mask operator<(Lanes a, Lanes b) { return {a.batch < b.batch}; }
    friend Mask operator>(Lanes a, Lanes b) { return {a.batch > b.batch}; }

    friend Lanes valueOf(Lanes a) { return a; }
    friend Lanes minimum(Lanes a, Lanes b) { return xsimd::min(a.batch, b.batch); }
    friend Lanes maximum(Lanes a, Lanes b) { return xsimd::max(a.batch, b.batch); }
    friend Lanes abs(Lanes a) { return xsimd::abs(a.batch); }
    friend Lanes sqrt(Lanes a) { return xsimd::sqrt(a.batch); }
    friend Lanes exp(Lanes a) { return xsimd::exp(a.batch); }
    friend Lanes atan(Lanes a) { return xsimd::atan(a.batch); }
    friend Lanes sin(Lanes a) { return xsimd::sin(a.batch); }
    friend Lanes cos(Lanes a) { return xsimd::cos(a.batch); }
};

template <class Scalar, class Architecture>
struct NumberTraits<Lanes<Scalar, Architecture>> {
    using Plain = Lanes<Scalar, Architecture>;
    static constexpr int lanes = Plain::Batch::size;

    template <class Source>
    static Plain gather(Source source) {
        Scalar values[lanes];
        for (int lane = 0; lane < lanes; ++lane)
            values[lane] = static_cast<Scalar>(source(lane));
        return Plain::Batch::load_unaligned(values);
    }

    template <class Sink>
    static void scatter(Plain number, Sink sink) {
        Scalar values[lanes];
        number.batch.store_unaligned(values);
        for (int lane = 0; lane < lanes; ++lane)
            sink(lane, values[lane]);
    }
};

} // namespace twintrack
