#pragma once

#include "engine/core/names.h"
#include "engine/vehicle/lab/step/learned.h"

#include <cstdint>
#include <span>
#include <vector>

namespace twintrack::lab {

/// The length of a step in the lab, in seconds.
inline constexpr double period = 0.05;

/// Hold keeps the start state, and Calibrated is the project's sheet: they are scored beside the seven.
enum class Kind : std::uint8_t {
    Hold,
    Kinematic,
    NewtonEuler,
    Linearised,
    NarxMlp,
    KMlp,
    KSindy,
    KSindyMlp,
    Calibrated
};

inline constexpr std::array trainableKinds{Kind::Kinematic, Kind::NewtonEuler, Kind::Linearised, Kind::NarxMlp,
                                           Kind::KMlp,      Kind::KSindy,      Kind::KSindyMlp};

constexpr bool isPhysical(Kind kind) {
    return kind == Kind::Kinematic || kind == Kind::NewtonEuler || kind == Kind::Linearised;
}

/// A network that owns its numbers, laid out as Network says.
struct StoredNetwork {
    std::vector<unsigned char> features;
    int first = 0;
    int second = 0;
    std::vector<double> weights;

    /// How many weights this shape takes, if the last layer is `outputs` wide.
    [[nodiscard]] std::size_t sizeWith(std::size_t outputs) const;
};

/// Any of the lab's models: the one interface through which they are trained, scored, timed and exported.
struct Model {
    Kind kind = Kind::Hold;
    Vehicle vehicle;
    std::vector<SparseTerm> terms;
    StoredNetwork network;

    /// The state `seconds` later. Learned models hold only for the period that they were trained at.
    [[nodiscard]] State step(const State& state, const Input& input, double seconds = period) const;
    /// Refers to this model's terms and weights.
    [[nodiscard]] Learned learned() const;
};

/// At rest, with the actuators where these inputs, `seconds` apart, have left them.
State settled(const Vehicle& vehicle, std::span<const Input> inputs, double seconds = period);

} // namespace twintrack::lab

template <>
struct twintrack::Names<twintrack::lab::Kind> {
    static constexpr std::array names{"hold",  "kinematic", "newton-euler", "linearised", "narx-mlp",
                                      "k-mlp", "k-sindy",   "k-sindy-mlp",  "calibrated"};
};
