#pragma once

#include "engine/core/numbers/scalar.h"

#include <cstdint>
#include <type_traits>

/// Forward-mode derivatives with respect to N inputs at once, over doubles or vector lanes.
///
/// An expression of duals is not evaluated operator by operator. It collects its value and one partial derivative for
/// each dual that it names, and the N tangents are formed in a single pass when it is stored in a Dual. It refers to
/// its operands, so store it in a `T`, never in an `auto`.
#define TWINTRACK_INLINE [[gnu::always_inline]] inline

namespace twintrack {

/// A value whose tangents are Σ partial[k] · tangents[k]. With N = 0 it is made of Taped numbers, and names their
/// nodes.
template <class V, int N, int Terms>
struct DualExpression {
    using Value = V;
    static constexpr int width = N;
    static constexpr int terms = Terms;

    V value;
    V partial[Terms];
    std::conditional_t<N == 0, std::uint32_t, const V*> tangents[Terms];

    [[nodiscard]] TWINTRACK_INLINE const DualExpression& expression() const { return *this; }
};

template <class V, int N>
struct Dual {
    using Value = V;
    static constexpr int width = N;
    static constexpr int terms = 1;

    V value;
    V tangent[N];

    Dual() = default;
    /// A constant.
    explicit Dual(const V& constant) : value(constant) {
        for (V& slope : tangent)
            slope = 0.0;
    }
    template <int Terms>
    TWINTRACK_INLINE Dual(const DualExpression<V, N, Terms>& source) {
        *this = source;
    }

    template <int Terms>
    TWINTRACK_INLINE Dual& operator=(const DualExpression<V, N, Terms>& source) {
#pragma GCC unroll 2
        for (int i = 0; i < N; ++i) {
            V sum = source.partial[0] * source.tangents[0][i];
#pragma GCC unroll 64
            for (int k = 1; k < Terms; ++k)
                sum += source.partial[k] * source.tangents[k][i];
            tangent[i] = sum;
        }
        value = source.value;
        return *this;
    }

    /// Whether any derivative is other than zero.
    [[nodiscard]] bool varies() const {
        V size = 0.0;
        for (const V& slope : tangent)
            size += abs(slope);
        return anyOf(size > 0.0);
    }

    [[nodiscard]] TWINTRACK_INLINE DualExpression<V, N, 1> expression() const { return {value, {1.0}, {tangent}}; }
};

template <class V, int N>
struct NumberTraits<Dual<V, N>> : NumberTraits<V> {};

template <class X>
concept Differentiable = requires(const X& x) { x.expression(); };

template <class A, class B>
concept EitherDifferentiable = Differentiable<A> || Differentiable<B>;

template <Differentiable A>
TWINTRACK_INLINE A::Value valueOf(const A& a) {
    return a.value;
}

/// The chain rule: a function of `a` with this value and this slope.
template <Differentiable A>
TWINTRACK_INLINE auto chain(const typename A::Value& value, const typename A::Value& slope, const A& a) {
    DualExpression<typename A::Value, A::width, A::terms> result = a.expression();
    result.value = value;
#pragma GCC unroll 64
    for (int k = 0; k < A::terms; ++k)
        result.partial[k] = slope * result.partial[k];
    return result;
}

/// The same for two arguments, of which one may be a constant.
template <class Value, class SlopeA, class A, class SlopeB, class B>
TWINTRACK_INLINE auto chain(const Value& value, const SlopeA& slopeA, const A& a, const SlopeB& slopeB, const B& b) {
    if constexpr (!Differentiable<B>) {
        return chain(value, slopeA, a);
    } else if constexpr (!Differentiable<A>) {
        return chain(value, slopeB, b);
    } else {
        const auto first = chain(value, slopeA, a);
        const auto second = chain(value, slopeB, b);
        DualExpression<typename A::Value, A::width, A::terms + B::terms> result;
        result.value = value;
#pragma GCC unroll 64
        for (int k = 0; k < A::terms; ++k) {
            result.partial[k] = first.partial[k];
            result.tangents[k] = first.tangents[k];
        }
#pragma GCC unroll 64
        for (int k = 0; k < B::terms; ++k) {
            result.partial[A::terms + k] = second.partial[k];
            result.tangents[A::terms + k] = second.tangents[k];
        }
        return result;
    }
}

template <class A, class B>
    requires EitherDifferentiable<A, B>
TWINTRACK_INLINE auto operator+(const A& a, const B& b) {
    return chain(valueOf(a) + valueOf(b), 1.0, a, 1.0, b);
}

template <class A, class B>
    requires EitherDifferentiable<A, B>
TWINTRACK_INLINE auto operator-(const A& a, const B& b) {
    return chain(valueOf(a) - valueOf(b), 1.0, a, -1.0, b);
}

template <class A, class B>
    requires EitherDifferentiable<A, B>
TWINTRACK_INLINE auto operator*(const A& a, const B& b) {
    return chain(valueOf(a) * valueOf(b), valueOf(b), a, valueOf(a), b);
}

template <class A, class B>
    requires EitherDifferentiable<A, B>
TWINTRACK_INLINE auto operator/(const A& a, const B& b) {
    const auto inverse = 1.0 / valueOf(b);
    const auto quotient = valueOf(a) * inverse;
    return chain(quotient, inverse, a, -quotient * inverse, b);
}

template <Differentiable A, class B>
TWINTRACK_INLINE A& operator+=(A& a, const B& b) {
    return a = a + b;
}

template <Differentiable A, class B>
TWINTRACK_INLINE A& operator-=(A& a, const B& b) {
    return a = a - b;
}

template <Differentiable A, class B>
TWINTRACK_INLINE A& operator*=(A& a, const B& b) {
    return a = a * b;
}

template <class A, class B>
    requires EitherDifferentiable<A, B>
TWINTRACK_INLINE auto operator<(const A& a, const B& b) {
    return valueOf(a) < valueOf(b);
}

template <class A, class B>
    requires EitherDifferentiable<A, B>
TWINTRACK_INLINE auto operator>(const A& a, const B& b) {
    return valueOf(a) > valueOf(b);
}

template <class Mask, class A, class B>
    requires EitherDifferentiable<A, B>
TWINTRACK_INLINE auto select(const Mask& condition, const A& a, const B& b) {
    const auto shareOfA = select(condition, 1.0, 0.0);
    return chain(select(condition, valueOf(a), valueOf(b)), shareOfA, a, 1.0 - shareOfA, b);
}

template <class A, class B>
    requires EitherDifferentiable<A, B>
TWINTRACK_INLINE auto minimum(const A& a, const B& b) {
    return select(b < a, b, a);
}

template <class A, class B>
    requires EitherDifferentiable<A, B>
TWINTRACK_INLINE auto maximum(const A& a, const B& b) {
    return select(a < b, b, a);
}

template <Differentiable A>
TWINTRACK_INLINE auto operator-(const A& a) {
    return chain(-a.value, -1.0, a);
}

template <Differentiable A>
TWINTRACK_INLINE auto abs(const A& a) {
    return chain(abs(a.value), select(a.value < 0.0, -1.0, 1.0), a);
}

template <Differentiable A>
TWINTRACK_INLINE auto sqrt(const A& a) {
    const auto root = sqrt(a.value);
    return chain(root, 0.5 / root, a);
}

template <Differentiable A>
TWINTRACK_INLINE auto exp(const A& a) {
    const auto power = exp(a.value);
    return chain(power, power, a);
}

template <Differentiable A>
TWINTRACK_INLINE auto atan(const A& a) {
    return chain(atan(a.value), 1.0 / (1.0 + a.value * a.value), a);
}

template <Differentiable A>
TWINTRACK_INLINE auto sin(const A& a) {
    return chain(sin(a.value), cos(a.value), a);
}

template <Differentiable A>
TWINTRACK_INLINE auto cos(const A& a) {
    return chain(cos(a.value), -sin(a.value), a);
}

} // namespace twintrack
