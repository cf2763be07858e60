#include "engine/sheets/tyre/tir.h"

#include "engine/core/english.h"
#include "engine/core/version.h"
#include "engine/formats/text/text.h"
#include "engine/formats/tyre/property_file.h"
#include "engine/log/units.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

struct TirLimit {
    std::string_view section;
    std::string_view lowest;
    std::string_view highest;
};

/// In the order of tyreInputs.
constexpr std::array<TirLimit, tyreInputs.size()> tirLimits{{{"VERTICAL_FORCE_RANGE", "FZMIN", "FZMAX"},
                                                             {"LONG_SLIP_RANGE", "KPUMIN", "KPUMAX"},
                                                             {"SLIP_ANGLE_RANGE", "ALPMIN", "ALPMAX"},
                                                             {"INCLINATION_ANGLE_RANGE", "CAMMIN", "CAMMAX"},
                                                             {"INFLATION_PRESSURE_RANGE", "PRESMIN", "PRESMAX"}}};

/// What one of the file's units of each input is in SI. The coefficients themselves have no unit.
TyreInput tirUnits(const PropertyFile& file) {
    const auto inSi = [&](std::string_view dimension, Quantity quantity, double otherwise) {
        const std::string name = file.unit(dimension);
        const Unit* unit = findUnit(quantity, name);
        if (unit == nullptr && !name.empty())
            throw InputError("its unit of {} is \"{}\". Save it in one of: {}.", dimension, name,
                             unitChoices(quantity));
        return unit != nullptr ? unit->inSi : otherwise;
    };
    const double force = inSi("FORCE", Quantity::Force, 1);
    const double angle = inSi("ANGLE", Quantity::Angle, 1);
    const double length = inSi("LENGTH", Quantity::Length, 1);
    return {force, 1, angle, angle, inSi("PRESSURE", Quantity::Pressure, force / (length * length))};
}

MagicVersion tirVersion(const PropertyFile& file) {
    const std::string format = file.word("PROPERTY_FILE_FORMAT");
    const double type = file.number("FITTYP").value_or(0);
    if (type == 61 || type == 62)
        return MagicVersion::Mf61;
    if (type == 5 || type == 6 || type == 21 || type == 52 || format == "pac2002")
        return MagicVersion::Mf52;
    if (type != 0)
        throw InputError("its FITTYP is {}, and only PAC2002 and MF 5.0 to 6.2 can be read.", type);
    if (!format.empty() && format != "user" && !format.starts_with("mf"))
        throw InputError("its PROPERTY_FILE_FORMAT is \"{}\", and only PAC2002 and MF 5.0 to 6.2 can be read.", format);
    return file.number("PKY4") ? MagicVersion::Mf61 : MagicVersion::Mf52;
}

/// A force needs all of its main coefficients or none, since a file that is cut short would otherwise read as sound.
bool hasForce(const PropertyFile& file, std::initializer_list<std::string_view> keys) {
    const auto isGiven = [&](std::string_view key) { return file.number(key).has_value(); };
    const auto* missing = std::ranges::find_if_not(keys, isGiven);
    if (missing != keys.end() && std::ranges::any_of(keys, isGiven))
        throw InputError("it has no {}, which the Magic Formula needs. Is the file cut short?", *missing);
    return missing == keys.end();
}

std::string tirSkeleton(const MagicTyre& tyre, std::span<const std::string> comments) {
    std::string text =
        fmt::format("[MDI_HEADER]\nFILE_TYPE                = 'tir'\nFILE_VERSION             = 3.0\n"
                    "FILE_FORMAT              = 'ASCII'\n! Written by TwinTrack {}, in ISO-W axes.\n"
                    "! It holds Fx and Fy only. Add moments and vertical properties from another source.\n",
                    programVersion());
    // Wrapped at words, which also keeps a line break in a name from starting a key. Old readers take 80 columns.
    for (std::string comment : comments) {
        std::ranges::replace_if(comment, [](unsigned char character) { return character < ' '; }, ' ');
        std::string line = "!";
        for (std::string_view rest = comment; !trimmed(rest).empty();) {
            const std::string_view word = takeWord(rest);
            if (line.size() + word.size() >= 80)
                text += std::exchange(line, "!  ") + '\n';
            line.append(" ").append(word);
        }
        text += line + '\n';
    }
    const bool newer = tyre.version == MagicVersion::Mf61;
    return text + fmt::format("[UNITS]\nLENGTH                   = 'meter'\nFORCE                    = 'newton'\n"
                              "ANGLE                    = 'radians'\nMASS                     = 'kg'\n"
                              "TIME                     = 'second'\n[MODEL]\nPROPERTY_FILE_FORMAT     = '{}'\n"
                              "FITTYP                   = {}\nUSE_MODE                 = 4\n",
                              newer ? "USER" : "PAC2002", newer ? 61 : 6);
}

void setTirConditions(PropertyFile& file, const MagicTyre& tyre) {
    if (!std::isnan(tyre.nominalPressure)) {
        file.set("OPERATING_CONDITIONS", "INFLPRES", tyre.pressure, "Inflation pressure");
        file.set("OPERATING_CONDITIONS", "NOMPRES", tyre.nominalPressure, "Nominal pressure");
    } else if (tyre.version == MagicVersion::Mf61) {
        for (const std::string_view key : {"INFLPRES", "NOMPRES"})
            file.set("OPERATING_CONDITIONS", key, 200'000, "Required, but not measured; it has no effect");
    }
    file.set("VERTICAL", "FNOMIN", tyre.nominalLoad, "Nominal load");
    if (!tyre.range.combined)
        file.set("TWINTRACK", "COMBINED_SLIP_VALID", 0, "No combined slip was measured");
    for (std::size_t i = 0; i < tirLimits.size(); ++i)
        if (std::isfinite(tyre.range.highest.*tyreInputs[i] - tyre.range.lowest.*tyreInputs[i])) {
            file.set(tirLimits[i].section, tirLimits[i].lowest, tyre.range.lowest.*tyreInputs[i], "Least valid");
            file.set(tirLimits[i].section, tirLimits[i].highest, tyre.range.highest.*tyreInputs[i], "Greatest valid");
        }
}

} // namespace

MagicTyre tyreFromTir(std::string text) {
    const PropertyFile file(text);
    MagicTyre tyre{.version = tirVersion(file), .propertyFile = std::move(text)};
    const bool longitudinal = hasForce(file, {"PCX1", "PDX1", "PKX1"});
    if (!hasForce(file, {"PCY1", "PDY1", "PKY1", "PKY2"}) && !longitudinal)
        throw InputError("it has no Magic Formula coefficients, such as PCY1. Choose a tyre property file (.tir).");

    const TyreInput units = tirUnits(file);
    const auto pressureOf = [&](std::string_view key, std::string_view adamsKey) {
        const double pressure = file.number(key).value_or(file.number(adamsKey).value_or(0));
        return pressure > 0 ? pressure * units.pressure : notANumber;
    };
    tyre.nominalLoad = file.number("FNOMIN").value_or(0) * units.load;
    tyre.nominalPressure = pressureOf("NOMPRES", "IP_NOM");
    tyre.pressure = pressureOf("INFLPRES", "IP");
    for (std::size_t i = 0; i < coefficientTable.size(); ++i)
        if (tyre.uses(coefficientTable[i]))
            tyre.coefficients.values[i] = file.number(coefficientTable[i].name).value_or(tyre.coefficients.values[i]);
    if (!(tyre.nominalLoad > 0 && tyre.coefficients["LFZO"] > 0))
        throw InputError("its nominal load, FNOMIN times LFZO, is missing or not positive.");
    for (std::size_t i = 0; i < tirLimits.size(); ++i) {
        const auto input = tyreInputs[i];
        tyre.range.lowest.*input = file.number(tirLimits[i].lowest).value_or(-infinity) * units.*input;
        tyre.range.highest.*input = file.number(tirLimits[i].highest).value_or(infinity) * units.*input;
    }
    tyre.range.combined =
        file.number("COMBINED_SLIP_VALID") != 0 && tyre.coefficients["RBX1"] != 0 && tyre.coefficients["RBY1"] != 0;
    return tyre;
}

std::vector<std::string> tirNotes(const MagicTyre& tyre) {
    const PropertyFile file(tyre.propertyFile);
    const Coefficients<double>& c = tyre.coefficients;
    std::vector<std::string> notes;
    if (c["PDX1"] == 0 || c["PDY1"] == 0)
        notes.push_back(english("It has no coefficients for {}, which is therefore 0.", c["PDX1"] == 0 ? "Fx" : "Fy"));
    else if (c["RBX1"] == 0 || c["RBY1"] == 0)
        notes.push_back(english("It lacks combined-slip coefficients, so one slip does not weaken the other's force."));
    if (file.word("FE_METHOD") == "yes")
        notes.push_back(english("It asks for Adams' friction ellipse (FE_METHOD), which is not applied."));
    if (file.number("LMUV").value_or(0) != 0)
        notes.push_back(english("Its loss of friction with slip speed (LMUV) is not applied."));
    return notes;
}

std::string tirText(const MagicTyre& tyre, std::span<const std::string> comments) {
    const bool isNew = tyre.propertyFile.empty();
    PropertyFile file(isNew ? tirSkeleton(tyre, comments) : tyre.propertyFile);
    if (isNew)
        setTirConditions(file, tyre);
    const Coefficients<double> absent = absentCoefficients();
    for (const auto& [trait, section] : {std::pair{mf::scale, "SCALING_COEFFICIENTS"},
                                         {mf::fx, "LONGITUDINAL_COEFFICIENTS"},
                                         {mf::fy, "LATERAL_COEFFICIENTS"}})
        for (std::size_t i = 0; i < coefficientTable.size(); ++i) {
            const CoefficientInfo& info = coefficientTable[i];
            const double value = tyre.coefficients.values[i];
            if (info.has(trait) && tyre.uses(info) &&
                (isNew || value != file.number(info.name).value_or(absent.values[i])))
                file.set(section, info.name, value, info.meaning);
        }
    return file.text();
}

} // namespace twintrack
