#pragma once

#include "engine/vehicle/lab/model.h"

#include <string>

/// A library of candidate terms is text. Each line names an equation and lists products of signals:
///
///     Vf': push, Vf*|Vf|, r^2*cos(delta)   # a remark
namespace twintrack::lab {

inline constexpr std::size_t mostTerms = 120;

/// What a rigid body on slipping tyres suggests. Every term is zero at rest without drive.
std::string defaultLibrary();

/// The terms, each once and with a coefficient of zero. Throws InputError, naming the line and the cure.
std::vector<SparseTerm> parseLibrary(std::string_view text);

struct SignalInfo {
    std::string_view name;
    std::string_view meaning; ///< English, to be translated
};

/// By signal::Index.
std::span<const SignalInfo> signalTable();

/// As a library spells it.
std::string productText(const SparseTerm& term);

/// One line for each of Vf', Af' and Ar'.
std::vector<std::string> equationsOf(std::span<const SparseTerm> terms);

} // namespace twintrack::lab
