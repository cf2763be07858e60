#include "engine/workflow/lab/header_export.h"

#include "engine/core/version.h"

#include <QFile>
#include <QRegularExpression>

#include <fmt/format.h>

namespace twintrack::lab {
namespace {

/// Users' words as a part of a name, so that they cannot be read as code.
std::string identifierOf(const std::string& words) {
    static const QRegularExpression others("[^A-Za-z0-9]+");
    return QString::fromStdString(words).split(others, Qt::SkipEmptyParts).join('_').toStdString();
}

/// And as a part of a comment, which a line break or a backslash could end or prolong.
std::string commentOf(const std::string& words) {
    static const QRegularExpression unsafe(R"([\p{C}\p{Zl}\p{Zp}\\?]+)");
    return QString::fromStdString(words).replace(unsafe, " ").toStdString();
}

/// One of the engine's own headers, without what ties it to the others.
std::string embeddedSource(const QString& path) {
    static const QRegularExpression ties(
        R"(^(#.*|namespace twintrack.*|\} // namespace twintrack.*|// The files of this folder.*)\n+)",
        QRegularExpression::MultilineOption);
    QFile file(":/engine/" + path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure("This build of TwinTrack lacks {}.", path.toStdString());
    return QString::fromUtf8(file.readAll()).remove(ties).toStdString();
}

std::string sourcesFor(Kind kind) {
    QStringList names{"vehicle", "drive_force"};
    if (isPhysical(kind))
        names << (kind == Kind::Kinematic ? "kinematic" : "newton_euler");
    else
        names << "signals"
              << "network"
              << "learned";
    std::string text = embeddedSource("core/numbers/scalar.h");
    for (const QString& name : std::as_const(names))
        text += embeddedSource("vehicle/lab/step/" + name + ".h");
    return text;
}

std::string vehicleSource(const Vehicle& vehicle) {
    std::string text =
        fmt::format("inline constexpr Vehicle fitted = [] {{\n    Vehicle v;\n    v.pedals = {};\n", vehicle.pedals);
    for (const VehicleField& field : vehicleFields()) {
        std::string member(field.name);
        for (std::size_t at = member.find('_'); at != std::string::npos; at = member.find('_'))
            member.replace(at, 2, 1, static_cast<char>(std::toupper(member[at + 1])));
        text += fmt::format("    v.{} = {:#};\n", member, vehicle.*field.member);
    }
    return text + "    return v;\n}();\n\n";
}

std::string learnedSource(const Model& model) {
    const StoredNetwork& network = model.network;
    std::string text = fmt::format("inline constexpr std::array<SparseTerm, {}> fittedTerms{{{{\n", model.terms.size());
    for (const SparseTerm& term : model.terms)
        text += fmt::format("    {{{}, {:#}, {}, {{{}}}}}, // {}\n", term.equation, term.coefficient, term.factorCount,
                            fmt::join(term.factors, ", "), productText(term));
    text += fmt::format("}}}};\ninline constexpr std::array<unsigned char, {}> fittedFeatures{{{}}};\n",
                        network.features.size(), fmt::join(network.features, ", "));
    text += fmt::format("inline constexpr std::array<double, {}> fittedWeights{{", network.weights.size());
    for (std::size_t i = 0; i < network.weights.size(); ++i)
        text += fmt::format("{}{:.8e}F,", i % 6 == 0 ? "\n    " : " ", network.weights[i]);
    return text + fmt::format("}};\n\n"
                              "inline Learned learned() {{\n"
                              "    return {{{}, fittedTerms.data(), {}, fittedFeatures.data(), {{{}, {}, {}, "
                              "fittedWeights.data()}}}};\n"
                              "}}\n\n",
                              model.learned().kinematic, model.terms.size(), network.features.size(), network.first,
                              network.second);
}

std::string stepCallOf(Kind kind) {
    if (kind == Kind::Kinematic)
        return "stepKinematic(detail::fitted, state, input, period)";
    if (isPhysical(kind))
        return fmt::format("stepNewtonEuler(detail::fitted, state, input, period, {})", kind == Kind::Linearised);
    return "stepLearned(detail::fitted, detail::learned(), state, input, period)";
}

std::string introductionOf(const Results& results, const Entry& entry, const Model& model, const std::string& space) {
    const auto input = [](Role role) { return fmt::format("{} [{}]", nameOf(role), infoOf(role).unit); };
    std::string text = fmt::format(
        "// The {} model of \"{}\", trained by TwinTrack {}.\n"
        "// Its NMSE over {:g} s on {} data is {:.3g}. Trust it only for driving like that of its training logs.\n//\n"
        "//     {space}::State state{{vx, vy, yawRate}};\n"
        "//     state = {space}::settled(state, lastInput);\n"
        "//     state = {space}::step(state, {{drive, brake, steer}}); // {} s later\n//\n"
        "// drive is {}, brake is {}, and steer is {}.\n",
        nameOf(entry.kind), commentOf(results.vehicle), programVersion(), results.horizon, nameOf(results.scoredOn),
        entry.score.nmse, period, input(results.drive), results.brake ? input(*results.brake) : "0",
        input(results.steering), fmt::arg("space", space));
    if (!model.terms.empty())
        text += fmt::format("//\n// {}\n", fmt::join(equationsOf(model.terms), "\n// "));
    return text;
}

} // namespace

bool isExportable(const Entry& entry) {
    return entry.model && entry.kind != Kind::Hold;
}

std::string headerNameOf(Kind kind) {
    return identifierOf(std::string(nameOf(kind))) + ".h";
}

std::string headerOf(const Results& results, const Entry& entry, const std::filesystem::path& file) {
    if (!isExportable(entry))
        throw InputError("{} has no model to export. Choose one that was trained and not rejected.",
                         nameOf(entry.kind));
    const Model& model = *entry.model;
    const std::string space = identifierOf("twintrack " + file.stem().string());
    return fmt::format(R"({introduction}#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace {space} {{
namespace detail {{

{sources}{vehicle}{learned}}} // namespace detail

using detail::Input;
using detail::Pose;
using detail::State;

/// The seconds that a step takes.
inline constexpr double period = {period};

/// The state one period later. It allocates nothing and keeps nothing.
inline State step(const State& state, const Input& input) {{
    return detail::{call};
}}

/// The state with its actuators where a long-held input leaves them. Once running, keep those that step() gives.
inline State settled(State state, const Input& input) {{
    state.steer = detail::wheelAngleFor(detail::fitted, input.steer);
    state.drive = input.drive;
    return state;
}}

/// The pose after a step.
inline Pose advanced(const Pose& pose, const State& before, const State& after) {{
    return detail::advanced(pose, before, after, period);
}}

}} // namespace {space}
)",
                       fmt::arg("introduction", introductionOf(results, entry, model, space)), fmt::arg("space", space),
                       fmt::arg("sources", sourcesFor(entry.kind)), fmt::arg("vehicle", vehicleSource(model.vehicle)),
                       fmt::arg("learned", isPhysical(entry.kind) ? "" : learnedSource(model)),
                       fmt::arg("period", period), fmt::arg("call", stepCallOf(entry.kind)));
}

} // namespace twintrack::lab
