#include "engine/evaluation/residuals.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/log/filters.h"

#include <algorithm>
#include <cmath>

namespace twintrack {

Channel residualOf(const Channel& real, const Channel& simulated) {
    std::vector<double> errors = valuesAt(simulated, real.time);
    for (std::size_t i = 0; i < errors.size(); ++i)
        errors[i] -= real.values[i];
    Channel residual = real;
    residual.values = std::move(errors);
    return residual;
}

std::vector<WindowError> rankWindows(const Log& real, std::span<const Channel> residuals,
                                     std::span<const Stretch> windows) {
    std::vector<double> spreads;
    for (const Channel& residual : residuals)
        spreads.push_back(standardDeviation(real.find(*residual.role)->values));

    std::vector<WindowError> ranked;
    double total = 0;
    for (const Stretch window : windows) {
        WindowError error{window};
        double worst = 0;
        for (std::size_t k = 0; k < residuals.size(); ++k) {
            const Samples& time = residuals[k].time;
            const auto valueAt = [&](double moment) {
                return residuals[k].values.begin() +
                       (std::lower_bound(time.begin(), time.end(), moment) - time.begin());
            };
            const std::span<const double> errors(valueAt(window.start), valueAt(window.end));
            const auto counted = std::count_if(errors.begin(), errors.end(), [](double e) { return !std::isnan(e); });
            const double rmse = rootMeanSquare(errors);
            const double part =
                std::pow(rmse / spreads[k], 2) * static_cast<double>(counted) / static_cast<double>(time.size());
            if (!std::isfinite(part))
                continue;
            error.share += part;
            if (part > worst) {
                worst = part;
                error.channel = *residuals[k].role;
                error.rmse = rmse;
            }
        }
        total += error.share;
        if (error.share > 0)
            ranked.push_back(error);
    }
    for (WindowError& error : ranked)
        error.share /= total;
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const WindowError& a, const WindowError& b) { return a.share > b.share; });
    return ranked;
}

ErrorProfile errorAgainst(const Channel& residual, const Channel& quantity) {
    constexpr std::size_t steps = 14;
    constexpr std::size_t leastSamples = 10;
    const std::vector<double> places = valuesAt(quantity, residual.time);
    const double low = quantile(places, 0.001);
    const double width = (quantile(places, 0.999) - low) / steps;
    std::vector<std::vector<double>> errors(steps);
    for (std::size_t i = 0; i < places.size(); ++i)
        if (const double step = (places[i] - low) / width; 0 <= step && step < steps && !std::isnan(residual.values[i]))
            errors[static_cast<std::size_t>(step)].push_back(residual.values[i]);

    ErrorProfile profile;
    for (std::size_t step = 0; step < steps; ++step) {
        if (errors[step].size() < leastSamples)
            continue;
        profile.centres.push_back(low + (static_cast<double>(step) + 0.5) * width);
        profile.rmse.push_back(rootMeanSquare(errors[step]));
        profile.bias.push_back(mean(errors[step]));
    }
    return profile;
}

double gearAgreement(const Channel& logged, const Channel& simulated) {
    const std::vector<double> chosen = valuesAt(simulated, logged.time);
    std::vector<double> agrees;
    for (std::size_t i = 0; i < chosen.size(); ++i)
        if (logged.values[i] > 0 && !std::isnan(chosen[i]))
            agrees.push_back(std::round(chosen[i]) == std::round(logged.values[i]) ? 1 : 0);
    return mean(agrees);
}

} // namespace twintrack
