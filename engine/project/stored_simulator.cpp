#include "engine/project/stored_simulator.h"

#include "engine/sheets/json_fields.h"
#include "engine/simulation/external/external_simulator.h"

namespace twintrack {

Json storeSimulator(ArchiveWriter& archive, const std::string& path, const Project& project) {
    int index = 0;
    const auto storeKept = [&](const std::shared_ptr<const KeptRun>& run) -> Json {
        std::vector<float> numbers;
        for (const OutputSample& sample : run->trajectory)
            numbers.insert(numbers.end(), sample.begin(), sample.end());
        return {{"simulator", run->simulator},
                {"values", run->values},
                {"episode", run->episode},
                {"motion", archive.store<float>(fmt::format("{}/{}", path, index++), numbers)}};
    };
    Json json = {{"kept_runs", writeEach(project.keptRuns, storeKept)}};
    if (project.simulator)
        json.update({{"setup", *project.simulator}, {"folder", project.simulator->folder.string()}});
    return json;
}

void loadSimulator(const ArchiveReader& archive, const Json& json, Project& project) {
    project.keptRuns = readEach(json, "kept_runs", [&](const Json& run) {
        const std::vector<float> numbers = archive.load<float>(run.at("motion"));
        Trajectory motion(numbers.size() / output::Count);
        for (auto next = numbers.begin(); OutputSample& sample : motion) {
            std::copy_n(next, sample.size(), sample.begin());
            next += output::Count;
        }
        return std::make_shared<const KeptRun>(
            KeptRun{run.at("simulator"), run.at("values"), run.at("episode"), std::move(motion)});
    });
    if (!json.contains("setup"))
        return;
    auto setup = json["setup"].get<SimulatorSetup>();
    setup.folder = json.at("folder").get<std::string>();
    project.simulator = std::make_shared<const SimulatorSetup>(std::move(setup));
}

} // namespace twintrack
