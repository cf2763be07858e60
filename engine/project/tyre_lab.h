#pragma once

#include "engine/evaluation/tyre/tyre_score.h"
#include "engine/log/tyre/rig.h"
#include "engine/sheets/sheet.h"

namespace twintrack {

/// One file of rig data: what it held, and what the user said of it.
struct RigEntry {
    std::filesystem::path file; ///< where it came from; not needed again
    Source source;
    RigChoices choices;
    std::shared_ptr<const Rig> rig; ///< follows from the source and the choices
    std::vector<bool> used;         ///< for each sweep
};

/// Throws InputError if the choices do not suit the source.
RigEntry rigEntryOf(std::filesystem::path file, Source source, RigChoices choices);

// Sweeps are numbered anew when a file is read otherwise, so what is left out is kept as rows of the file.

/// In rising order.
std::vector<std::size_t> unusedRows(const RigEntry& entry);
/// Uses the sweeps that lie mostly outside these rows.
void leaveOutRows(RigEntry& entry, std::span<const std::size_t> rows);

enum class TyreMethod : std::uint8_t { Mf36, Mf, Network };

template <>
struct Names<TyreMethod> {
    static constexpr std::array names{"mf36", "mf", "network"};
};

struct CoefficientVerdict {
    Status status = Status::Given;
    std::optional<double> standardError;
};

/// A tyre that was fitted, opened from a file, or edited from one of those.
struct LabTyre {
    std::string name;
    TyreModel model;
    std::optional<TyreMethod> method; ///< only while it is as the fit left it
    Coefficients<CoefficientVerdict> verdicts;
    std::vector<TyreScore> scores;
    std::vector<std::string> notes;
    std::string fittedTo; ///< a fingerprint of the points that the fit was given
};

/// A copy of the tyre that was put on an axle.
struct MountedTyre {
    std::string name;
    TyreModel model;
    double load = 0;       ///< on one wheel, when it was put there
    std::string closeness; ///< how well the simulators follow it, in a sentence
};

struct Mounts {
    std::array<std::optional<MountedTyre>, 2> axles; ///< front and rear
    std::vector<std::string> parameters;             ///< those whose edits in the settings come from these tyres
};

struct TyreLab {
    std::vector<RigEntry> rigs;
    std::vector<std::shared_ptr<const LabTyre>> tyres; ///< their names differ
    Mounts mounts;
};

/// A fit takes the place of the last by its method. Any other tyre goes at the end. Gives its place.
int addTyre(TyreLab& lab, LabTyre tyre);

/// Changes one row of a Magic Formula's coefficient table by hand. The tyre is then no longer a fit, and has no scores.
void setCoefficient(TyreLab& lab, std::size_t tyre, std::size_t row, double value);

} // namespace twintrack
