#include "engine/workflow/resume.h"

#include "engine/workflow/external.h"
#include "engine/workflow/project_io.h"
#include "engine/workflow/train.h"

namespace twintrack {

std::function<void(const Calibration&)> savingEachRun(Project& project, SharedProjectFile& file, bool forget) {
    Project stored;
    try {
        stored = openProject(file.path());
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): with no project yet, there is nothing to resume
    }
    keepRuns(project, stored.keptRuns);
    if (forget)
        forgetRuns(project);
    const bool finished = !stored.runs.empty() && stored.runs.back()->stages.back().name != unfinishedStage;
    return [&file, finished, saved = finished ? stored : project](const Calibration& soFar) mutable {
        if (finished)
            keepRuns(saved, soFar.keptRuns);
        else
            keepCalibration(saved, soFar);
        file.saveOrKeepBoth(saved);
    };
}

} // namespace twintrack
