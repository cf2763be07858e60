#include "engine/runner/fmu_instance.h"

#include <QUrl>
#include <dlfcn.h>

#include <cmath>
#include <cstdarg>
#include <cstdio>

namespace twintrack {
namespace {

void printFmi2Message(void* /*environment*/, const char* /*instance*/, int /*status*/, const char* /*category*/,
                      const char* format, ...) {
    std::va_list arguments;
    va_start(arguments, format);
    std::vfprintf(stderr, format, arguments);
    va_end(arguments);
    std::fputc('\n', stderr);
}

void printFmi3Message(void* /*environment*/, int /*status*/, const char* /*category*/, const char* message) {
    std::fprintf(stderr, "%s\n", message);
}

/// fmi2CallbackFunctions.
struct Fmi2Callbacks {
    decltype(&printFmi2Message) logger = printFmi2Message;
    void* (*allocate)(std::size_t, std::size_t) = std::calloc;
    void (*release)(void*) = std::free;
    void* stepFinished = nullptr;
    void* environment = nullptr;
};

template <class Result, class... Arguments>
Result invoke(void* function, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

} // namespace

FmuInstance::FmuInstance(const FmuDescription& description, const std::filesystem::path& folder)
    : version_(description.version), library_(dlopen((folder / description.libraryPath()).c_str(), RTLD_LAZY)) {
    if (library_ == nullptr)
        throw Failure("The FMU's library cannot be loaded: {}", dlerror());
    const std::string resources = folder / "resources" / "";
    if (version_ == 2) {
        static const Fmi2Callbacks callbacks;
        constexpr int coSimulation = 1;
        const QByteArray location = QUrl::fromLocalFile(QString::fromStdString(resources)).toEncoded();
        instance_ = invoke<void*>(function("Instantiate"), "twintrack", coSimulation, description.token.c_str(),
                                  location.data(), &callbacks, 0, 0);
    } else {
        // Not visible, no debug logging, no event mode, no early return and no intermediate updates.
        instance_ = invoke<void*>(function("InstantiateCoSimulation"), "twintrack", description.token.c_str(),
                                  resources.c_str(), false, false, false, false, nullptr, std::size_t{0}, nullptr,
                                  &printFmi3Message, nullptr);
    }
    if (instance_ == nullptr)
        throw Failure("The FMU could not be instantiated.");
}

void* FmuInstance::function(const std::string& name) const {
    void* found = dlsym(library_, fmt::format("fmi{}{}", version_, name).c_str());
    if (found == nullptr)
        throw Failure("The FMU's library lacks fmi{}{}.", version_, name);
    return found;
}

template <class... Arguments>
void FmuInstance::call(const std::string& name, Arguments... arguments) const {
    constexpr int warning = 1;
    if (const int status = invoke<int>(function(name), instance_, arguments...); status > warning)
        throw Failure("The FMU's fmi{}{} gave status {}.", version_, name, status);
}

template <class Number>
double FmuInstance::exchange(const char* verb, const FmuVariable& variable, double value) const {
    constexpr bool whole = std::is_integral_v<Number>;
    auto number = static_cast<Number>(whole ? std::round(value) : value);
    constexpr std::size_t one = 1;
    if (version_ == 2)
        call(fmt::format("{}{}", verb, whole ? "Integer" : "Real"), &variable.reference, one, &number);
    else
        call(fmt::format("{}{}{}", verb, whole ? "Int" : "Float", 8 * sizeof(Number)), &variable.reference, one,
             &number, one);
    return number;
}

double FmuInstance::exchange(const char* verb, const FmuVariable& variable, double value) const {
    return variable.type == FmuVariable::Type::Int32     ? exchange<std::int32_t>(verb, variable, value)
           : variable.type == FmuVariable::Type::Float32 ? exchange<float>(verb, variable, value)
                                                         : exchange<double>(verb, variable, value);
}

void FmuInstance::set(const FmuVariable& variable, double value) {
    exchange("Set", variable, value);
}

double FmuInstance::get(const FmuVariable& variable) const {
    return exchange("Get", variable, 0);
}

void FmuInstance::enterInitialisation(double stopTime) {
    // No tolerance, a start at 0, and a stop time.
    if (version_ == 3)
        return call("EnterInitializationMode", false, 0.0, 0.0, true, stopTime);
    call("SetupExperiment", 0, 0.0, 0.0, 1, stopTime);
    call("EnterInitializationMode");
}

void FmuInstance::leaveInitialisation() {
    call("ExitInitializationMode");
}

void FmuInstance::step(double time, double size) {
    if (version_ == 2)
        return call("DoStep", time, size, 1);
    bool event = false;
    bool wantsToEnd = false;
    bool early = false;
    double reached = 0;
    call("DoStep", time, size, true, &event, &wantsToEnd, &early, &reached);
    if (wantsToEnd)
        throw Failure("The FMU ended the simulation at {:.4g} s.", time);
}

void FmuInstance::terminate() {
    call("Terminate");
    invoke<void>(function("FreeInstance"), instance_);
}

} // namespace twintrack
