#pragma once

#include "engine/log/log.h"

namespace twintrack {

/// Whether a channel takes only a few whole values, as gears and switches do. Those are held, never blended.
bool isDiscrete(const Channel& channel);

/// The interval above which two samples have a gap between them.
double gapThreshold(const Channel& channel);

/// A second-order Butterworth filter, run forwards and backwards so that nothing is delayed, with half the power left
/// at `cutoff` Hz. It never reaches across a gap or a missing value. A cut-off that the channel's rate cannot hold
/// changes nothing.
Channel lowPassed(const Channel& channel, double cutoff);

/// The channel's values at increasing times: interpolated, or held if it is discrete. NaN within gaps.
std::vector<double> valuesAt(const Channel& channel, std::span<const double> times);

/// Times `1 / rate` apart over the stretch. Throws InputError if they are too many to keep.
std::vector<double> evenTimes(Stretch stretch, double rate);

/// The channel at these evenly spaced times, without the frequencies that they would alias.
Channel resampled(const Channel& channel, const Samples& times);

} // namespace twintrack
