#pragma once

#include "engine/core/constants.h"
#include "engine/vehicle/car_slots.h"
#include "engine/vehicle/episode.h"
#include "engine/vehicle/parts/controls.h"
#include "engine/vehicle/parts/lag.h"

namespace twintrack {

template <class T>
using LaneEpisodes = std::array<const Episode*, NumberTraits<T>::lanes>;

/// Plays one logged signal back, late by `delay`, for one episode a lane. It holds its ends.
template <class T>
class Playback {
    using Traits = NumberTraits<T>;

public:
    Playback(const LaneEpisodes<T>& episodes, float InputSample::* signal, const T& delay) : signal_(signal) {
        double shares[Traits::lanes];
        Traits::scatter(valueOf(delay), [&](int lane, double late) {
            const DriverInputs& inputs = *episodes[lane]->inputs;
            const double position = (episodes[lane]->start - inputs.start - late) / inputPeriod;
            const double whole = std::floor(position + 1e-6);
            lanes_[lane] = {inputs.samples.data(), static_cast<long>(whole),
                            static_cast<long>(inputs.samples.size()) - 1};
            shares[lane] = position - whole;
        });
        share_ = Traits::gather([&](int lane) { return shares[lane]; }) - (delay - valueOf(delay)) / inputPeriod;
    }

    /// `offset` input periods after the start.
    [[nodiscard]] T at(long offset) const {
        const Plain<T> before = sample(offset);
        return before + share_ * (sample(offset + 1) - before);
    }

    [[nodiscard]] Plain<T> sample(long offset) const {
        return Traits::gather([&](int lane) {
            const long index = lanes_[lane].first + offset;
            return lanes_[lane].samples[index < 0 ? 0 : (index > lanes_[lane].last ? lanes_[lane].last : index)].*
                   signal_;
        });
    }

private:
    struct Lane {
        const InputSample* samples;
        long first;
        long last;
    };

    float InputSample::* signal_;
    std::array<Lane, Traits::lanes> lanes_;
    T share_;
};

/// The logged driver and road, through the actuators.
template <class T>
class Driver {
    using V = Plain<T>;

    /// Follows its signal midway through each step.
    struct Actuator {
        Playback<T> playback;
        Lag<T> lag;

        Actuator(const LaneEpisodes<T>& episodes, float InputSample::* signal, const T& delay, const T& timeConstant,
                 double step)
            : playback(episodes, signal, delay - step / 2), lag(timeConstant, step) {}
    };

public:
    Driver(const Constants<T>& p, const InputKinds& kinds, const LaneEpisodes<T>& episodes, double step)
        : throttle_(episodes, &InputSample::throttle, p[slot::ThrottleDelay], p[slot::ThrottleLag], step),
          brake_(episodes, &InputSample::brake, p[slot::BrakeDelay], p[slot::BrakeLag], step),
          steer_(episodes, &InputSample::steer, p[slot::SteerDelay], p[slot::SteerLag], step),
          direction_(episodes, &InputSample::direction, -step / 2), speed_(episodes, &InputSample::speed, -step),
          acceleration_(episodes, &InputSample::acceleration, -step / 2),
          grade_(episodes, &InputSample::grade, -step / 2), bank_(episodes, &InputSample::bank, -step / 2),
          brakeScale_(kinds.brakePressure ? T(1.0 / p[slot::BrakePressureReference]) : T(1.0)),
          steerScale_(kinds.handWheel ? T(1.0 / p[slot::SteeringRatio]) : T(1.0)),
          stride_(std::lround(step / inputPeriod)), speedImposed_(kinds.speedImposed), road_(kinds.road) {
        // The actuators remember the inputs of the last second.
        offset_ = -100;
        for (Actuator* actuator : {&throttle_, &brake_, &steer_})
            actuator->lag.start(actuator->playback.at(offset_), T(0.0));
        while (offset_ < -stride_)
            advance();
    }

    /// Moves on to the next step.
    const Controls<T>& advance() {
        offset_ += stride_;
        now_.steer = steerScale_ * steer_.lag.follow(steer_.playback.at(offset_));
        if (speedImposed_) {
            now_.speed = speed_.at(offset_);
            now_.acceleration = acceleration_.sample(offset_);
        } else {
            now_.throttle = throttle_.lag.follow(throttle_.playback.at(offset_));
            now_.brake = brakeScale_ * brake_.lag.follow(brake_.playback.at(offset_));
            now_.direction = direction_.sample(offset_);
        }
        if (road_) {
            now_.grade = grade_.at(offset_);
            now_.bank = bank_.at(offset_);
            const V level = gravity * cos(now_.grade);
            now_.gravityX = -gravity * sin(now_.grade);
            now_.gravityY = -level * sin(now_.bank);
            now_.gravityDown = maximum(level * cos(now_.bank), 1.0);
        }
        return now_;
    }

    [[nodiscard]] const Controls<T>& controls() const { return now_; }

private:
    Actuator throttle_;
    Actuator brake_;
    Actuator steer_;
    Playback<V> direction_;
    Playback<V> speed_;
    Playback<V> acceleration_;
    Playback<V> grade_;
    Playback<V> bank_;
    T brakeScale_;
    T steerScale_;
    long stride_;
    long offset_;
    bool speedImposed_;
    bool road_;
    Controls<T> now_{T(0.0), T(0.0), T(0.0), 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, gravity};
};

} // namespace twintrack
