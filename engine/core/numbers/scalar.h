#pragma once

#include <cmath>

/// Physics is written once, over a number type T: double (here), vector lanes (lanes.h) or dual numbers (dual.h).
/// All three have this vocabulary. Lanes cannot branch, so a choice is made with select(), and both of its
/// alternatives must be finite.
namespace twintrack {

using std::abs;
using std::atan;
using std::cos;
using std::exp;
using std::sin;
using std::sqrt;

/// Specialised by each number type: `Plain` is the type without derivatives, with `lanes` values in it.
template <class T>
struct NumberTraits;

template <>
struct NumberTraits<double> {
    using Plain = double;
    static constexpr int lanes = 1;

    /// A number whose lane i is `source(i)`.
    template <class Source>
    static double gather(Source source) {
        return source(0);
    }
    /// Calls `sink(i, value)` for each lane.
    template <class Sink>
    static void scatter(double value, Sink sink) {
        sink(0, value);
    }
};

template <class T>
using Plain = typename NumberTraits<T>::Plain; // NOLINT(readability-redundant-typename): exported as C++17

inline double valueOf(double x) {
    return x;
}
inline double select(bool condition, double a, double b) {
    return condition ? a : b;
}
inline bool anyOf(bool condition) {
    return condition;
}
inline double minimum(double a, double b) {
    return b < a ? b : a;
}
inline double maximum(double a, double b) {
    return a < b ? b : a;
}

template <class X, class Low, class High>
[[gnu::always_inline]] inline auto clampTo(const X& x, const Low& low, const High& high) {
    return minimum(maximum(x, low), high);
}

} // namespace twintrack
