#pragma once

#include "engine/core/numbers/scalar.h"

namespace twintrack {

/// A first-order lag, exact for an input that is linear over each step. A negative time constant leads the input by
/// that time, so one number covers a filter and a clock skew of either sign.
template <class T>
class Lag {
public:
    Lag(const T& timeConstant, double step)
        : timeConstant_(timeConstant), kept_(exp(-step / maximum(timeConstant, 1e-3))), rate_(1 / step) {}

    void start(const T& input, const T& slope) {
        input_ = input;
        slope_ = slope;
    }

    T follow(const T& input) {
        slope_ = kept_ * slope_ + (1.0 - kept_) * rate_ * (input - input_);
        input_ = input;
        return output();
    }

    [[nodiscard]] T output() const { return input_ - timeConstant_ * slope_; }
    /// Moves the input towards where the output would be `defect` greater, without the filter taking that for a change,
    /// and gives the move. A lead magnifies changes, so it gets a smaller one.
    Plain<T> shift(const Plain<T>& defect) {
        const Plain<T> move = defect / (1.0 + maximum(-rate_ * valueOf(timeConstant_), 0.0));
        input_ += move;
        return move;
    }

private:
    T timeConstant_;
    T kept_;
    double rate_;
    T input_;
    T slope_; ///< of the output
};

} // namespace twintrack
