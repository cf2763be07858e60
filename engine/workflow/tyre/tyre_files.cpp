#include "engine/workflow/tyre/tyre_files.h"

#include "engine/core/english.h"
#include "engine/core/files.h"
#include "engine/formats/reader.h"
#include "engine/formats/text/text.h"
#include "engine/sheets/tyre/tir.h"
#include "engine/sheets/tyre/tyre_file.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

/// Quoted where CSV needs it, and never a formula to a spreadsheet.
std::string forceTableHeading(const Column& column) {
    std::string heading = column.unit.empty() ? column.name : fmt::format("{} [{}]", column.name, column.unit);
    if (heading.find_first_of("=+-@") == 0)
        heading.insert(0, "'");
    if (heading.find_first_of(",\"\r\n") == std::string::npos)
        return heading;
    std::string quoted = "\"";
    for (const char character : heading)
        quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

std::string forceTableCsv(std::span<const Column> columns) {
    std::string text;
    for (const Column& column : columns)
        text += forceTableHeading(column) + (&column == &columns.back() ? '\n' : ',');
    for (std::size_t row = 0; row < columns.front().values.size(); ++row)
        for (const Column& column : columns) {
            if (std::isfinite(column.values[row]))
                text += fmt::format("{}", column.values[row]);
            text += &column == &columns.back() ? '\n' : ',';
        }
    return text;
}

RigRows rowsToEvaluate(const Source& points, ColumnChoices choices) {
    try {
        if (points.tables.size() != 1)
            throw InputError("it holds {} tables. Save the points as one.", points.tables.size());
        choices.names[RigChannel::Fx] = choices.names[RigChannel::Fy] = "";
        RigRows rows = readRigRows(points, choices);
        if (meanOf(rows.points, &TyreInput::load) < 0)
            throw InputError("its loads are negative, as in SAE axes. Give points in ISO axes: negate the load and the "
                             "slip angle.");
        return rows;
    } catch (const InputError& error) {
        throw InputError("{}: {}", points.name, error.what());
    }
}

} // namespace

RigEntry openRig(const std::filesystem::path& file, const RigChoices& choices, const Job& job) {
    return rigEntryOf(std::filesystem::absolute(file), readSource(file, {}, job), choices);
}

LabTyre openTyre(const std::filesystem::path& file) {
    LabTyre tyre{.name = file.stem().string(), .model = readTyre(file)};
    if (const auto* magic = std::get_if<MagicTyre>(&tyre.model))
        tyre.notes = tirNotes(*magic);
    return tyre;
}

void saveTyre(const LabTyre& tyre, const std::filesystem::path& file) {
    if (const std::string given = lowerCase(file.extension().string());
        (given == ".tir" || given == ".json") && given != extensionOf(tyre.model))
        throw InputError("{}: {} is written as {}. Give the file that extension.", file.string(), tyre.name,
                         extensionOf(tyre.model));
    std::vector<std::string> comments;
    for (const TyreScore& score : tyre.scores)
        for (const auto& [name, error] : {std::pair{"Fx", score.rmse.fx}, {"Fy", score.rmse.fy}})
            if (!score.regime && score.share >= TyreShare::Test && !std::isnan(error))
                comments.push_back(english("RMSE of {} ({}): {:.1f} N", name, nameOf(score.share), error));
    std::ranges::copy(tyre.notes, std::back_inserter(comments));
    writeFile(file, tyreText(tyre.model, comments));
}

TyreEvaluation evaluateTyre(const TyreModel& tyre, const Source& points, const ColumnChoices& choices) {
    const RigRows rows = rowsToEvaluate(points, choices);
    std::vector<double> fx;
    std::vector<double> fy;
    std::vector<double> outside;
    std::size_t incomplete = 0;
    for (const RigPoint& point : rows.points) {
        const TyreInput& input = point.input;
        const bool whole = !std::isnan(input.load + input.slipRatio + input.slipAngle + input.camber);
        const TyreForces forces = whole ? forcesOf(tyre, input) : TyreForces{};
        fx.push_back(forces.fx);
        fy.push_back(forces.fy);
        outside.push_back(validRange(tyre).contains(input) ? 0 : 1);
        incomplete += whole ? 0 : 1;
    }

    TyreEvaluation evaluation{.notes = points.notes};
    const auto* network = std::get_if<NetworkTyre>(&tyre);
    if (std::ranges::any_of(rows.columns, &RigColumn::unitInferred))
        evaluation.notes.push_back(say("Columns: {}.", describeColumns(rows.columns)));
    for (const RigChannel channel : {RigChannel::SlipRatio, RigChannel::SlipAngle, RigChannel::Camber})
        if (!rows.has(channel))
            evaluation.notes.push_back(say("There is no column of {}, which is taken as 0.", nameOf(channel)));
    if (incomplete > 0)
        evaluation.notes.push_back(say("{} rows lack an input, and have no forces.", incomplete));
    if (const auto count = std::ranges::count(outside, 1); count > 0)
        evaluation.notes.push_back(
            say("{} of {} points lie outside the {}, so their forces are extrapolated.", count, outside.size(),
                network != nullptr ? say("network's training range") : say("tyre's valid range")));
    if (network != nullptr && !(network->trained[0] && network->trained[1]))
        evaluation.notes.push_back(
            say("The network was not trained for {}, which is left empty.", network->trained[0] ? "fy" : "fx"));

    std::vector<Column> columns;
    std::ranges::copy_if(points.tables.front().columns, std::back_inserter(columns), [](const Column& column) {
        return !isUsualName(RigChannel::Fx, column.name) && !isUsualName(RigChannel::Fy, column.name) &&
               column.name != "extrapolated";
    });
    columns.push_back({"fx", "N", std::move(fx)});
    columns.push_back({"fy", "N", std::move(fy)});
    if (network != nullptr)
        columns.push_back({"extrapolated", "-", std::move(outside)});
    evaluation.csv = forceTableCsv(columns);
    return evaluation;
}

} // namespace twintrack
