#include "engine/runner/fmu_run.h"
#include "engine/runner/supervise.h"

#include <iostream>

/// The process between TwinTrack and the user's simulator, so that nothing which that does can harm TwinTrack.
int main(int argc, char** argv) {
    const std::string_view mode = argc > 2 ? argv[1] : "";
    try {
        if (mode == "supervise")
            return twintrack::supervise(argv + 2);
        if (mode == "fmu" && argc == 6) {
            twintrack::runFmu(argv[2], argv[3], argv[4], argv[5]);
            return 0;
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    std::cerr << "twintrack starts this program itself, to run a simulator.\n"; // not for the user
    return 2;
}
