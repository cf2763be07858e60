#include "engine/project/tyre_lab.h"

#include "engine/core/english.h"

#include <algorithm>

namespace twintrack {
namespace {

std::string unusedTyreName(const TyreLab& lab, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::any_of(lab.tyres, [&](const auto& tyre) { return tyre->name == name; }); ++number)
        name = fmt::format("{} {}", wanted, number);
    return name;
}

} // namespace

RigEntry rigEntryOf(std::filesystem::path file, Source source, RigChoices choices) {
    auto rig = std::make_shared<const Rig>(rigFrom(source, choices));
    std::vector<bool> used;
    for (const Sweep& sweep : rig->sweeps)
        used.push_back(sweep.steady);
    return {std::move(file), std::move(source), std::move(choices), std::move(rig), std::move(used)};
}

std::vector<std::size_t> unusedRows(const RigEntry& entry) {
    std::vector<std::size_t> rows;
    for (std::size_t i = 0; i < entry.used.size(); ++i)
        if (!entry.used[i])
            std::ranges::copy(entry.rig->sweeps[i].rows, std::back_inserter(rows));
    std::ranges::sort(rows);
    return rows;
}

void leaveOutRows(RigEntry& entry, std::span<const std::size_t> rows) {
    for (std::size_t i = 0; i < entry.used.size(); ++i) {
        const std::vector<std::size_t>& own = entry.rig->sweeps[i].rows;
        const auto leftOut =
            std::ranges::count_if(own, [&](std::size_t row) { return std::ranges::binary_search(rows, row); });
        entry.used[i] = 2 * static_cast<std::size_t>(leftOut) <= own.size();
    }
}

int addTyre(TyreLab& lab, LabTyre tyre) {
    const auto former =
        std::ranges::find_if(lab.tyres, [&](const auto& each) { return tyre.method && each->method == tyre.method; });
    const auto place = former - lab.tyres.begin();
    if (former != lab.tyres.end())
        lab.tyres.erase(former);
    tyre.name = unusedTyreName(lab, tyre.name);
    lab.tyres.insert(lab.tyres.begin() + place, std::make_shared<const LabTyre>(std::move(tyre)));
    return static_cast<int>(place);
}

void setCoefficient(TyreLab& lab, std::size_t tyre, std::size_t row, double value) {
    LabTyre edited = *lab.tyres.at(tyre);
    std::get<MagicTyre>(edited.model).coefficients.values.at(row) = value;
    edited.verdicts.values[row] = {};
    edited.method.reset();
    edited.scores.clear();
    if (const std::string mark = " (edited)"; !edited.name.contains(mark)) {
        edited.name = unusedTyreName(lab, edited.name + mark);
        edited.notes.push_back(english("Coefficients were changed by hand."));
    }
    lab.tyres[tyre] = std::make_shared<const LabTyre>(std::move(edited));
}

} // namespace twintrack
