#include "app/commands/command_line.h"

#include "app/commands/command_table.h"
#include "app/commands/terminal.h"
#include "app/diagnostics.h"
#include "app/language/language.h"
#include "app/shell/application.h"
#include "engine/core/version.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <csignal>
#include <malloc.h>

namespace twintrack {

Argument& Argument::required() {
    option_->required();
    return *this;
}

Argument& Argument::shownAs(const std::string& word) {
    option_->type_name(word);
    return *this;
}

Argument& Argument::oneOf(const std::vector<std::string>& choices) {
    option_->type_name("NAME")->check(CLI::IsMember(choices));
    return *this;
}

Command Command::subcommand(const std::string& name, const std::string& summary) {
    if (app_->get_parent() != nullptr)
        app_->require_subcommand(1);
    CLI::App* command = app_->add_subcommand(name, translated(summary))->group(say("Subcommands"));
    command->get_help_ptr()->group(say("Options"));
    return {*command, *shared_};
}

template <class Value>
Argument Command::add(const std::string& name, Value& value, const std::string& help) {
    CLI::Option* option = nullptr;
    if constexpr (std::is_same_v<Value, std::filesystem::path>) {
        option = app_->add_option_function<std::string>(name, [&value](const std::string& word) { value = word; });
        option->type_name("FILE");
    } else if constexpr (std::is_same_v<Value, std::vector<std::filesystem::path>>) {
        option = app_->add_option_function<std::vector<std::string>>(
            name, [&value](const std::vector<std::string>& words) { value.assign(words.begin(), words.end()); });
        option->type_name("FILE");
    } else if constexpr (requires { value.has_value(); }) {
        using Number = Value::value_type;
        option = app_->add_option_function<Number>(name, [&value](const Number& number) { value = number; });
    } else {
        option = app_->add_option(name, value);
    }
    return Argument(option->description(translated(help)));
}

template Argument Command::add(const std::string&, std::string&, const std::string&);
template Argument Command::add(const std::string&, std::vector<std::string>&, const std::string&);
template Argument Command::add(const std::string&, std::filesystem::path&, const std::string&);
template Argument Command::add(const std::string&, std::vector<std::filesystem::path>&, const std::string&);
template Argument Command::add(const std::string&, std::optional<int>&, const std::string&);
template Argument Command::add(const std::string&, std::optional<std::uint32_t>&, const std::string&);
template Argument Command::add(const std::string&, std::optional<double>&, const std::string&);

Argument Command::addRepeated(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    return Argument(app_->add_option(name, values, translated(help))->allow_extra_args(false));
}

void Command::addFlag(const std::string& name, bool& given, const std::string& help) {
    app_->add_flag(name, given, translated(help));
}

void Command::onRun(Work work) {
    app_->callback([shared = shared_, work = std::move(work)] { shared->chosen = work; });
}

namespace {

constexpr int failedStatus = 1;
constexpr int badInputStatus = 2;

/// Commands that are added afterwards inherit all this.
void translateHelp(CLI::App& app) {
    for (const char* label : {translatable("Usage"), translatable("Positionals"), translatable("OPTIONS"),
                              translatable("REQUIRED"), translatable("SUBCOMMAND")})
        app.get_formatter()->label(label, translated(label));
    app.option_defaults()->group(say("Options"));
    app.set_help_flag("-h,--help", say("Print this help"));
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return translated(error.what()) + '\n' + say("Run with --help for more information.") + '\n';
    });
}

int parseAndRun(int argc, char** argv) {
    CLI::App app(
        say("TwinTrack makes a simulated vehicle drive like the real one. With no command, it opens its window."),
        "twintrack");
    translateHelp(app);
    app.set_version_flag("--version", fmt::format("TwinTrack {}", programVersion()), say("Print the version"));
    app.require_subcommand(0, 1);
    Command::Shared shared;
    Command program(app, shared);
    for (const auto addCommand : commandTable)
        addCommand(program);

    // Files for the window are declared only when no command is named, or they would take its stray words.
    std::vector<std::filesystem::path> files;
    if (argc < 2 || app.get_subcommands([&](CLI::App* command) { return command->check_name(argv[1]); }).empty())
        program.add("FILE", files, "A project or logs to open in the window");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : badInputStatus;
    }
    for (const std::filesystem::path& file : files)
        if (!std::filesystem::exists(file))
            throw InputError("{}: there is no such command or file. See twintrack --help.", file.string());

    startDiagnostics();
    if (!shared.chosen)
        return runWindow(argv[0], files);
    TerminalProgress progress;
    shared.chosen(progress.job());
    return 0;
}

} // namespace

int runProgram(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // past a limit on file size, a save fails and says so
    // A fit frees and takes the same megabytes at every step. Handing them back to the system costs a tenth of its
    // time.
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    mallopt(M_TOP_PAD, 16 << 20);
    QCoreApplication::setOrganizationName("TwinTrack");
    QCoreApplication::setApplicationName("TwinTrack");
    applyLanguage();
    try {
        return parseAndRun(argc, argv);
    } catch (const std::exception& error) {
        printNote(error.what());
        return dynamic_cast<const InputError*>(&error) != nullptr ? badInputStatus : failedStatus;
    }
}

} // namespace twintrack
