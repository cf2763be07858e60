#include "engine/log/finding.h"

#include "engine/core/json.h"
#include "engine/core/parallel.h"
#include "engine/log/derive.h"
#include "engine/log/detectors.h"
#include "engine/log/standstill.h"
#include "engine/log/time_base.h"

#include <algorithm>
#include <tuple>

namespace twintrack {
namespace {

/// In order: a later detector leaves alone what an earlier one found.
constexpr std::array detectorTable{detectMissing, detectGaps, detectFrozenValues, detectSpikes, detectJumps};

/// Where every channel lacks the same stretch, the fault is the logger's, and is found once.
std::vector<Finding> withSharedLossesMerged(std::vector<Finding> findings, std::size_t channelCount) {
    const auto key = [](const Finding& finding) {
        return std::tuple(finding.stretch.start, finding.stretch.end, finding.kind);
    };
    std::stable_sort(findings.begin(), findings.end(),
                     [&](const Finding& a, const Finding& b) { return key(a) < key(b); });
    std::vector<Finding> merged;
    for (auto first = findings.begin(), end = first; first != findings.end(); first = end) {
        end = std::find_if(first, findings.end(), [&](const Finding& other) { return key(other) != key(*first); });
        const bool loss = first->kind == FindingKind::Gap || first->kind == FindingKind::Missing;
        if (loss && static_cast<std::size_t>(end - first) == channelCount)
            merged.push_back({first->kind, std::nullopt, first->stretch});
        else
            merged.insert(merged.end(), first, end);
    }
    return merged;
}

} // namespace

void to_json(Json& json, const Finding& finding) {
    json = {{"kind", finding.kind},
            {"channel", finding.channel},
            {"start", finding.stretch.start},
            {"end", finding.stretch.end}};
}

void from_json(const Json& json, Finding& finding) {
    finding = {json.at("kind").get<FindingKind>(),
               json.at("channel").get<std::optional<Role>>(),
               {json.at("start"), json.at("end")}};
}

std::vector<Finding> findFaults(const Log& log, const Job& job) {
    std::vector<const Channel*> channels;
    for (const Channel& channel : log.channels)
        if (channel.role && !channel.derived)
            channels.push_back(&channel);
    std::vector<Finding> stops;
    for (const Stretch& stop : findStandstills(log))
        stops.push_back({FindingKind::Standstill, std::nullopt, stop});

    std::vector<std::vector<Finding>> byChannel(channels.size(), stops);
    parallelFor(channels.size(), [&](std::size_t index) {
        for (const auto detect : detectorTable) {
            job.throwIfCancelled();
            detect(*channels[index], byChannel[index]);
        }
    });
    std::vector<Finding> findings = stops;
    for (const std::vector<Finding>& own : byChannel)
        findings.insert(findings.end(), own.begin() + static_cast<std::ptrdiff_t>(stops.size()), own.end());
    return withSharedLossesMerged(std::move(findings), channels.size());
}

Mask maskFor(const Finding& finding, const Log& log) {
    const Channel* channel = finding.channel ? log.find(*finding.channel) : nullptr;
    const double margin = typicalInterval((channel ? *channel : log.channels.front()).time) / 2;
    Mask mask{{finding.stretch.start - margin, finding.stretch.end + margin},
              finding.channel,
              std::string(nameOf(finding.kind))};
    // No window may span a jump, and what is derived from a bad sample is bad for a little longer.
    if (finding.kind == FindingKind::Jump)
        mask.channel.reset();
    if (finding.channel && feedsDerivedChannel(log, *finding.channel))
        mask = {{mask.stretch.start, mask.stretch.end + derivationSpan}, std::nullopt, mask.reason};
    return mask;
}

std::vector<Finding> openFindings(std::vector<Finding> findings, std::span<const Mask> masks,
                                  std::span<const Finding> rejected) {
    std::erase_if(findings, [&](const Finding& finding) {
        const auto covers = [&](const Mask& mask) {
            return mask.stretch.contains(finding.stretch.start) && mask.stretch.contains(finding.stretch.end) &&
                   (!mask.channel || mask.channel == finding.channel);
        };
        return std::any_of(masks.begin(), masks.end(), covers) ||
               std::find(rejected.begin(), rejected.end(), finding) != rejected.end();
    });
    return findings;
}

} // namespace twintrack
