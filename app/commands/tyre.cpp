#include "app/commands/command_table.h"
#include "app/commands/terminal.h"
#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/core/parallel.h"
#include "engine/formats/reader.h"
#include "engine/workflow/tyre/fit_tyre.h"
#include "engine/workflow/tyre/tyre_files.h"

namespace twintrack {
namespace {

struct TyreArguments {
    std::vector<std::filesystem::path> rigs;
    std::filesystem::path tyre;
    std::filesystem::path points;
    std::filesystem::path out;
    std::string model = "mf";
    std::string axes;
    std::vector<std::string> columns;
    std::vector<std::string> units;
    std::vector<std::string> excluded;
    std::optional<std::uint32_t> seed;
    std::optional<int> threads;
    bool json = false;
};

void addColumnOptions(Command& command, TyreArguments& arguments) {
    command
        .addRepeated("--column", arguments.columns,
                     "Which column is fz, slip_ratio, slip_angle, camber, pressure, fx, fy or sweep")
        .shownAs("CHANNEL=NAME");
    command.addRepeated("--unit", arguments.units, "The unit of a channel, such as fz=lbf").shownAs("CHANNEL=UNIT");
}

void addRigOptions(Command& command, TyreArguments& arguments) {
    command.add("RIG_FILE", arguments.rigs, "Rig data: CSV, xlsx, .mat, .dat or TYDEX").required();
    addColumnOptions(command, arguments);
    command.add("--axes", arguments.axes, "The data's signs, if not worked out").oneOf<RigAxes>();
    command.addFlag("--json", arguments.json, "Print JSON");
}

ColumnChoices columnChoicesOf(const TyreArguments& arguments) {
    const auto byChannel = [](const std::vector<std::string>& settings) {
        std::map<RigChannel, std::string> map;
        for (const std::string& setting : settings) {
            const std::size_t equals = setting.find('=');
            if (equals == std::string::npos)
                throw InputError("\"{}\" must be a channel, = and a value, such as fz=Load.", setting);
            map[fromName<RigChannel>(setting.substr(0, equals))] = setting.substr(equals + 1);
        }
        return map;
    };
    return {byChannel(arguments.columns), byChannel(arguments.units)};
}

/// Says on standard error how each file was read. Sweeps are numbered from 1, on through the files.
std::vector<RigEntry> openRigArguments(const TyreArguments& arguments, const Job& job) {
    RigChoices choices{columnChoicesOf(arguments)};
    if (!arguments.axes.empty())
        choices.axes = fromName<RigAxes>(arguments.axes);
    std::vector<RigEntry> rigs;
    std::vector<std::string> unmatched = arguments.excluded;
    std::size_t number = 0;
    for (const std::filesystem::path& file : arguments.rigs) {
        RigEntry& entry = rigs.emplace_back(openRig(file, choices, job));
        printNote(
            say("{}: {}; axes {}.", entry.source.name, describeColumns(entry.rig->columns), nameOf(entry.rig->axes)));
        for (const std::string& note : entry.rig->notes)
            printNote(fmt::format("{}: {}", entry.source.name, translated(note)));
        for (auto&& used : entry.used)
            used = std::erase(unmatched, std::to_string(++number)) == 0 && used;
    }
    if (!unmatched.empty())
        throw InputError("--exclude {}: the sweeps are numbered 1 to {}. See twintrack tyre sweeps.", unmatched.front(),
                         number);
    return rigs;
}

/// Objects with the same keys, as a table under those keys.
void printRecords(const Json& records, std::size_t textColumns) {
    std::vector<std::vector<std::string>> rows(1);
    for (const Json& record : records) {
        rows.front().clear();
        rows.emplace_back();
        for (const auto& item : record.items()) {
            rows.front().push_back(item.key());
            const Json& value = item.value();
            rows.back().push_back(value.is_string()                 ? value.get<std::string>()
                                  : !value.is_number_float()        ? (value.is_null() ? "-" : value.dump())
                                  : std::isnan(value.get<double>()) ? "-"
                                                                    : fmt::format("{:.5g}", value.get<double>()));
        }
    }
    printTable(rows, textColumns);
}

void listSweeps(const TyreArguments& arguments, const Job& job) {
    const auto rounded = [](double value, double steps) { return std::round(value * steps) / steps + 0.0; };
    Json records = Json::array();
    for (const RigEntry& entry : openRigArguments(arguments, job))
        for (const Sweep& sweep : entry.rig->sweeps) {
            const auto held = [&](double TyreInput::* input, double unit, double steps) {
                return sweep.swept == nullptr || sweep.swept == input ? notANumber
                                                                      : rounded(sweep.held.*input / unit, steps);
            };
            records.push_back({{"sweep", records.size() + 1},
                               {"file", entry.source.name},
                               {"kind", sweep.swept != nullptr ? nameOf(sweep.regime)
                                        : sweep.steady         ? "scattered"
                                                               : "between_sweeps"},
                               {"identifies", whatItIdentifies(sweep)},
                               {"points", sweep.points.size()},
                               {"fz [N]", held(&TyreInput::load, 1, 1)},
                               {"slip_ratio [-]", held(&TyreInput::slipRatio, 1, 100)},
                               {"slip_angle [deg]", held(&TyreInput::slipAngle, rigDegree, 10)},
                               {"camber [deg]", held(&TyreInput::camber, rigDegree, 10)},
                               {"pressure [kPa]", held(&TyreInput::pressure, 1000, 1)}});
        }
    if (arguments.json)
        printJson({{"sweeps", records}});
    else
        printRecords(records, 4);
}

void printFittedTyre(const LabTyre& tyre, bool asJson) {
    Json coefficients = Json::array();
    if (const auto* magic = std::get_if<MagicTyre>(&tyre.model))
        for (std::size_t i = 0; i < coefficientTable.size(); ++i)
            if (const CoefficientInfo& info = coefficientTable[i];
                magic->uses(info) && !info.has(mf::scale) && (tyre.method == TyreMethod::Mf || info.has(mf::in36)))
                coefficients.push_back({{"name", info.name},
                                        {"status", tyre.verdicts.values[i].status},
                                        {"value", magic->coefficients.values[i]},
                                        {"standard_error", tyre.verdicts.values[i].standardError}});
    Json scores = Json::array();
    for (const TyreScore& score : tyre.scores)
        scores.push_back({{"data", score.share},
                          {"regime", score.regime ? nameOf(*score.regime) : "all"},
                          {"points", score.points},
                          {"rmse_fx [N]", score.rmse.fx},
                          {"rmse_fy [N]", score.rmse.fy}});
    if (asJson) {
        printJson({{"model", tyre.name}, {"coefficients", coefficients}, {"scores", scores}, {"notes", tyre.notes}});
        return;
    }
    if (!coefficients.empty()) {
        printRecords(coefficients, 2);
        printLine("");
    }
    printRecords(scores, 2);
    for (const std::string& note : tyre.notes)
        printLine(translated(note));
}

void runTyreFit(const TyreArguments& arguments, const Job& job) {
    requireSafeOutput(arguments.out, arguments.rigs);
    setThreadCount(arguments.threads.value_or(0));
    const LabTyre tyre = fitTyre(openRigArguments(arguments, job.part(0, 0.1, "Reading")),
                                 fromName<TyreMethod>(arguments.model), arguments.seed.value_or(1), job.part(0.1, 1));
    saveTyre(tyre, arguments.out);
    printFittedTyre(tyre, arguments.json);
}

void runTyreEval(const TyreArguments& arguments, const Job& job) {
    requireSafeOutput(arguments.out, std::array{arguments.tyre, arguments.points});
    const LabTyre tyre = openTyre(arguments.tyre);
    const TyreEvaluation evaluation =
        evaluateTyre(tyre.model, readSource(arguments.points, {}, job), columnChoicesOf(arguments));
    writeFile(arguments.out, evaluation.csv);
    for (const auto* notes : {&tyre.notes, &evaluation.notes})
        for (const std::string& note : *notes)
            printNote(translated(note));
}

} // namespace

void addTyreCommand(Command& program) {
    Command tyre = program.subcommand("tyre", "Fit and evaluate tyre models");
    auto& arguments = tyre.keep<TyreArguments>();

    Command sweeps = tyre.subcommand("sweeps", "List the sweeps of rig data, and what each can identify");
    addRigOptions(sweeps, arguments);
    sweeps.onRun([&arguments](const Job& job) { listSweeps(arguments, job); });

    Command fit = tyre.subcommand("fit", "Fit the Magic Formula or a network to rig data");
    addRigOptions(fit, arguments);
    fit.add("--model", arguments.model, "The full Magic Formula (the default), 36 of its coefficients, or a network")
        .oneOf<TyreMethod>();
    fit.addRepeated("--exclude", arguments.excluded, "Leave out a sweep, by its number in tyre sweeps").shownAs("N");
    fit.add("--seed", arguments.seed, "Of the split, and of the network's starts");
    fit.add("--threads", arguments.threads, "How many cores to use; all by default");
    fit.add("--out", arguments.out, "A .tir, or a .json for a network").required();
    fit.onRun([&arguments](const Job& job) { runTyreFit(arguments, job); });

    Command eval = tyre.subcommand("eval", "Give a tyre's forces at a table of points");
    eval.add("TYRE", arguments.tyre, "A .tir, or a network's .json").required();
    eval.add("POINTS", arguments.points, "A table of fz, slip_ratio, slip_angle, camber and pressure, in ISO axes")
        .required();
    addColumnOptions(eval, arguments);
    eval.add("--out", arguments.out, "The same table as CSV, with fx and fy").required();
    eval.onRun([&arguments](const Job& job) { runTyreEval(arguments, job); });
}

} // namespace twintrack
