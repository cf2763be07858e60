#pragma once

#include "engine/core/job.h"
#include "engine/core/names.h"

#include <filesystem>
#include <memory>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace twintrack {

/// An option or positional argument that was just declared.
class Argument {
public:
    explicit Argument(CLI::Option* option) : option_(option) {}

    Argument& required();
    /// The word that stands for its value in the help, such as FILE.
    Argument& shownAs(const std::string& word);
    Argument& oneOf(const std::vector<std::string>& choices);

    template <Named Enum>
    Argument& oneOf() {
        return oneOf({Names<Enum>::names.begin(), Names<Enum>::names.end()});
    }

private:
    CLI::Option* option_;
};

/// Declares a command's arguments and its work. It hides CLI11, whose header is slow to compile.
///
///     void addInfoCommand(Command& program) {
///         Command command = program.subcommand("info", "List the channels of a log");
///         auto& log = command.keep<std::filesystem::path>();
///         command.add("LOG", log, "The log to read").required();
///         command.onRun([&log](const Job& job) { printJson(describe(readSource(log, {}, job))); });
///     }
class Command {
public:
    using Work = std::function<void(const Job&)>;
    /// What the commands of one program share.
    struct Shared {
        std::vector<std::shared_ptr<void>> kept;
        Work chosen;
    };

    Command(CLI::App& app, Shared& shared) : app_(&app), shared_(&shared) {}

    Command subcommand(const std::string& name, const std::string& summary);

    /// A new value that lives until the work is done: the place for the arguments.
    template <class Arguments>
    Arguments& keep() {
        return *static_cast<Arguments*>(shared_->kept.emplace_back(std::make_shared<Arguments>()).get());
    }

    /// `name` is "--option", or a word in capitals for a positional argument. `Value` is std::string, a path, or a
    /// vector of either; or an optional int, std::uint32_t or double.
    template <class Value>
    Argument add(const std::string& name, Value& value, const std::string& help);
    /// An option that takes one value each time that it is given.
    Argument addRepeated(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void addFlag(const std::string& name, bool& given, const std::string& help);

    /// The job shows progress on standard error. InputError gives exit status 2, and any other exception 1.
    void onRun(Work work);

private:
    CLI::App* app_;
    Shared* shared_;
};

} // namespace twintrack
