#pragma once

#include "app/commands/command.h"
#include "engine/workflow/import.h"

namespace twintrack {

/// The options of every command that maps logs.
struct ImportArguments {
    std::string profile;
    std::filesystem::path dbc;

    void declare(Command& command) {
        command.add("--profile", profile, "How to map the columns: a profile's file, or vbox, carsim or carmaker")
            .shownAs("FILE");
        command.add("--dbc", dbc, "Signal definitions for raw CAN");
    }

    [[nodiscard]] ImportOptions options() const {
        return {profile.empty() ? std::nullopt : std::optional(readProfile(profile)), {dbc}};
    }
};

} // namespace twintrack
