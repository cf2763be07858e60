#pragma once

#include "app/background_job.h"
#include "engine/workflow/import.h"

namespace twintrack {

struct Inspection {
    LogEntry entry; ///< as it was inspected
    VehicleFacts vehicle;
    std::vector<Finding> findings;
    std::vector<Concern> concerns;
};

/// Runs the detectors and the physics checks on the project's logs in the background, and keeps what they found.
class LogInspector : public QObject {
    Q_OBJECT

public:
    explicit LogInspector(Workbench& workbench);

    /// Inspects whichever logs have changed, then emits inspected().
    void update();
    /// Null until these very samples have been inspected.
    [[nodiscard]] const Inspection* of(const LogEntry& entry) const;

Q_SIGNALS:
    void inspected();

private:
    Workbench& workbench_;
    std::vector<Inspection> inspections_;
    BackgroundJob job_;
};

/// The kind's name for the user, in the plural if `count` is not 1.
QString findingLabel(FindingKind kind, std::size_t count = 1);

/// Whether two logs share all their samples, as copies do.
bool shareSamples(const Log& one, const Log& other);

} // namespace twintrack
