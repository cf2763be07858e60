#pragma once

#include "engine/simulation/external/fmu_description.h"

namespace twintrack {

/// An unpacked co-simulation FMU, loaded into this process. Each call throws Failure if the FMU reports an error.
class FmuInstance {
public:
    FmuInstance(const FmuDescription& description, const std::filesystem::path& folder);

    void set(const FmuVariable& variable, double value);
    [[nodiscard]] double get(const FmuVariable& variable) const;

    /// Parameters are set before this, and the first inputs between it and leaveInitialisation().
    void enterInitialisation(double stopTime);
    void leaveInitialisation();
    void step(double time, double size);
    void terminate();

private:
    /// fmi2NAME or fmi3NAME.
    [[nodiscard]] void* function(const std::string& name) const;
    template <class... Arguments>
    void call(const std::string& name, Arguments... arguments) const;
    template <class Number>
    double exchange(const char* verb, const FmuVariable& variable, double value) const;
    double exchange(const char* verb, const FmuVariable& variable, double value) const;

    int version_;
    void* library_;
    void* instance_ = nullptr;
};

} // namespace twintrack
