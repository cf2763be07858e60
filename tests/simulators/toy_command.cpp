// usage: toy_command PARAMETERS INPUTS OUTPUTS [FAULT...]
// Each start adds a line to starts.txt. The first FAULT applies to the first start, and so on: ok, crash, fail, hang,
// nan, short, silent, or meet, which waits until two starts have been made. A word that ends in * applies from then on.
#include "tests/simulators/toy_car.h"

#include <nlohmann/json.hpp>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {

using Columns = std::map<std::string, std::vector<double>>;

Columns readColumns(const char* path) {
    std::ifstream file(path);
    std::string line;
    std::string cell;
    std::vector<std::string> names;
    std::getline(file, line);
    for (std::istringstream cells(line); std::getline(cells, cell, ',');)
        names.push_back(cell.substr(0, cell.find(' ')));
    Columns columns;
    while (std::getline(file, line))
        for (std::istringstream cells(line); const std::string& name : names)
            columns[name].push_back(std::getline(cells, cell, ',') ? std::stod(cell) : 0);
    return columns;
}

long startsSoFar() {
    std::ifstream file("starts.txt");
    return std::count(std::istreambuf_iterator(file), {}, '\n');
}

/// With a grandchild that has left the session and ignores a request to end.
[[noreturn]] void hang() {
    if (fork() == 0) {
        setsid();
        std::signal(SIGTERM, SIG_IGN);
        if (fork() != 0)
            _exit(0);
        std::ofstream("stray.txt") << getpid() << '\n';
    }
    sleep(60);
    _exit(0);
}

} // namespace

int main(int argc, char** argv) try {
    std::ofstream("starts.txt", std::ios::app) << '\n';
    const long place = 3 + startsSoFar();
    const std::string fault = place < argc                                 ? argv[place]
                              : std::string(argv[argc - 1]).ends_with('*') ? argv[argc - 1]
                                                                           : "";
    std::cout << "toy: " << fault << '\n' << std::flush;
    if (fault.starts_with("crash"))
        std::raise(SIGKILL);
    if (fault.starts_with("hang"))
        hang();
    if (fault.starts_with("fail") || fault.starts_with("silent"))
        return fault.starts_with("fail") ? 3 : 0;
    while (fault.starts_with("meet") && startsSoFar() < 2)
        usleep(1000);

    const auto values = nlohmann::json::parse(std::ifstream(argv[1]));
    twintrack::test::ToyCar car;
    for (const auto& [name, value] : {std::pair("inertia", &car.yawInertia),
                                      {"front", &car.frontStiffness},
                                      {"rear", &car.rearStiffness},
                                      {"friction", &car.friction},
                                      {"engine", &car.engine},
                                      {"brakes", &car.brakes}})
        *value = values.value(name, *value);
    Columns log = readColumns(argv[2]);
    for (const auto& [name, value] : {std::pair("vx", &car.vx), {"vy", &car.vy}, {"yaw_rate", &car.yawRate}})
        *value = log.contains(name) ? log[name].front() : 0;

    std::ofstream output(argv[3]);
    output << "time [s],vx [m/s],vy [m/s],yaw_rate [rad/s]\n";
    const std::vector<double>& time = log["time"];
    for (std::size_t k = 0; k < time.size() / (fault.starts_with("short") ? 2 : 1); ++k) {
        output << time[k] << ',' << car.vx << ',' << (fault.starts_with("nan") && k > 99 ? NAN : car.vy) << ','
               << car.yawRate << '\n';
        car.throttle = log["throttle"][k];
        car.brake = log["brake"][k];
        car.steer = log["steer"][k];
        car.advance(time[1] - time[0]);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
