#include "app/logs/log_inspector.h"

#include "app/workbench.h"

namespace twintrack {

LogInspector::LogInspector(Workbench& workbench) : workbench_(workbench), job_(workbench) {}

const Inspection* LogInspector::of(const LogEntry& entry) const {
    for (const Inspection& inspection : inspections_)
        if (shareSamples(inspection.entry.cleaned.log, entry.cleaned.log))
            return &inspection;
    return nullptr;
}

void LogInspector::update() {
    const Project& project = workbench_.document().project();
    std::vector<Inspection> next;
    std::vector<std::size_t> stale;
    for (const LogEntry& entry : project.logs) {
        const Inspection* known = of(entry);
        if (!known || known->vehicle != project.vehicle)
            stale.push_back(next.size());
        next.push_back(known && known->vehicle == project.vehicle ? *known : Inspection{entry, project.vehicle});
    }
    if (stale.empty())
        return job_.cancel();
    job_.start(
        tr("Checking the logs"),
        [next = std::move(next), stale](const Job& job) mutable {
            for (std::size_t i = 0; i < stale.size(); ++i) {
                job.report(static_cast<double>(i) / static_cast<double>(stale.size()));
                Inspection& inspection = next[stale[i]];
                inspection.findings = findFaults(inspection.entry.cleaned.log, job);
                inspection.concerns = findConcerns(inspection.entry, inspection.vehicle);
            }
            return next;
        },
        [this](std::vector<Inspection> inspections) {
            inspections_ = std::move(inspections);
            Q_EMIT inspected();
        });
}

QString findingLabel(FindingKind kind, std::size_t count) {
    const bool one = count == 1;
    switch (kind) {
    case FindingKind::Spike:
        return one ? LogInspector::tr("spike") : LogInspector::tr("spikes");
    case FindingKind::Dropout:
        return one ? LogInspector::tr("dropout") : LogInspector::tr("dropouts");
    case FindingKind::Stuck:
        return one ? LogInspector::tr("stuck value") : LogInspector::tr("stuck values");
    case FindingKind::Gap:
        return one ? LogInspector::tr("gap") : LogInspector::tr("gaps");
    case FindingKind::Missing:
        return one ? LogInspector::tr("missing stretch") : LogInspector::tr("missing stretches");
    case FindingKind::Jump:
        return one ? LogInspector::tr("position jump") : LogInspector::tr("position jumps");
    case FindingKind::Standstill:
        return one ? LogInspector::tr("standstill") : LogInspector::tr("standstills");
    }
    return {};
}

bool shareSamples(const Log& one, const Log& other) {
    return std::equal(one.channels.begin(), one.channels.end(), other.channels.begin(), other.channels.end(),
                      [](const Channel& a, const Channel& b) {
                          return a.role == b.role && a.time.data() == b.time.data() &&
                                 a.values.data() == b.values.data();
                      });
}

} // namespace twintrack
