#include "engine/log/relations.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/log/derive.h"
#include "engine/log/despike.h"
#include "engine/log/filters.h"
#include "engine/log/time_base.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace twintrack {
namespace {

using Series = std::vector<double>;

/// The log's channels on one slow clock, smoothed alike, so that lags and noise do not hide a law.
class SlowLog {
public:
    explicit SlowLog(const Log& log) : log_(log) {
        const Channel* clock = log.has(Role::Vx) ? log.find(Role::Vx) : &log.channels.front();
        std::vector<double> times;
        const double step =
            std::max(0.095, static_cast<double>(clock->time.size()) * typicalInterval(clock->time) / 40'000);
        for (const double moment : clock->time)
            if (times.empty() || moment - times.back() >= step)
                times.push_back(moment);
        time_ = std::move(times);
    }

    [[nodiscard]] bool has(Role role) const { return log_.has(role); }
    [[nodiscard]] bool measures(Role role) const { return has(role) && !log_.find(role)->derived; }

    const Series& operator[](Role role) {
        if (!series_.contains(role))
            series_[role] = valuesAt(lowPassed(despiked(*log_.find(role)), 1.5), time_);
        return series_[role];
    }

    [[nodiscard]] Series rateOf(const Series& values) const {
        const Samples rate = rateOfChange({.time = time_, .values = values}, Reach::BothSides).values;
        return {rate.begin(), rate.end()};
    }

    template <class Function>
    Series each(Function valueAt) const {
        Series values(time_.size());
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = valueAt(i);
        return values;
    }

private:
    const Log& log_;
    Samples time_;
    std::map<Role, Series> series_;
};

struct Agreement {
    double correlation = 0;
    double gain = 0;   ///< the spread of the first series over that of the second, with the correlation's sign
    double spread = 0; ///< of the second
    double otherSpread = 0;
    bool bothWays = false; ///< the second series is well above zero at times, and well below at others
};

Agreement agreementOf(const Series& first, const Series& second) {
    Series a;
    Series b;
    for (std::size_t i = 0; i < first.size(); ++i)
        if (std::isfinite(first[i] + second[i])) {
            a.push_back(first[i]);
            b.push_back(second[i]);
        }
    if (a.size() < 30)
        return {};
    for (Series* series : {&a, &b}) { // clipped, so that a jump or a dropout does not decide
        const double low = quantile(*series, 0.02);
        const double high = quantile(*series, 0.98);
        for (double& value : *series)
            value = std::clamp(value, low, high);
    }
    const double spreadA = standardDeviation(a);
    const double spreadB = standardDeviation(b);
    if (!(spreadA > 1e-9 && spreadB > 1e-9))
        return {};
    const double meanA = mean(a);
    const double meanB = mean(b);
    double covariance = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        covariance += (a[i] - meanA) * (b[i] - meanB) / static_cast<double>(a.size());
    return {covariance / (spreadA * spreadB), std::copysign(spreadA / spreadB, covariance), spreadB, spreadA,
            std::min(quantile(b, 0.97), -quantile(b, 0.03)) > 0.5 * spreadB};
}

double peakOf(const Series& values) {
    Series sizes(values.size());
    std::transform(values.begin(), values.end(), sizes.begin(), [](double value) { return std::abs(value); });
    return quantile(std::move(sizes), 0.98);
}

/// The usual size of `first` over that of `second`, while the vehicle is under way.
std::optional<double> speedRatio(const Series& first, const Series& second) {
    const double fast = peakOf(second);
    Series ratios;
    for (std::size_t i = 0; i < first.size(); ++i)
        if (std::abs(second[i]) > 0.4 * fast && std::abs(first[i]) > 0)
            ratios.push_back(std::abs(first[i] / second[i]));
    const bool steady = ratios.size() >= 20 && quantile(ratios, 0.8) < 1.25 * quantile(ratios, 0.2);
    return steady && std::max(fast, peakOf(first)) > 0.3 ? std::optional(median(ratios)) : std::nullopt;
}

class RelationFinder {
public:
    RelationFinder(const Log& log, const SteeringGeometry& geometry) : log_(log), slow_(log), geometry_(geometry) {}

    std::vector<Relation> findAll() {
        ranges();
        brakes();
        const bool turns = slow_.has(Role::YawRate);
        if (slow_.has(Role::Vx)) {
            if (turns)
                cornering();
            accelerating();
            wheels();
            path();
        }
        if (turns && (slow_.has(Role::Vx) || slow_.has(Role::DriveSpeed)))
            for (const Role role : {Role::Steer, Role::SteeringWheel})
                if (slow_.has(role))
                    steering(role);
        if (slow_.measures(Role::YawRate) && slow_.has(Role::Yaw))
            identity(Role::Yaw, say("the change of yaw"), slow_.rateOf(slow_[Role::Yaw]), {Role::YawRate}, "yaw_rate",
                     slow_[Role::YawRate], 0.02, 1.25, 1.5);
        return std::move(found_);
    }

private:
    /// The mapped channel that this one stands for.
    [[nodiscard]] Role origin(Role role) const {
        if (slow_.measures(role))
            return role;
        if (role == Role::YawRate)
            return Role::Yaw;
        if (role == Role::Vy && slow_.has(Role::Sideslip))
            return Role::Sideslip;
        if (role == Role::Vx)
            return slow_.has(Role::X) ? origin(Role::X) : role;
        return role == Role::X ? Role::Longitude : role;
    }

    void add(Relation relation) {
        for (auto& factor : relation.powers)
            factor.first = origin(factor.first);
        found_.push_back(std::move(relation));
    }

    void ranges() {
        struct Limit {
            Role role;
            double most;
            double plainBeyond;
        };
        // Above what any vehicle on wheels reaches for more than a moment.
        constexpr auto limits = std::to_array<Limit>({
            {Role::Throttle, 1.1, 2},
            {Role::Brake, 1.1, 2},
            {Role::BrakePressure, 3e7, 0},
            {Role::Steer, 3.2, 1.2},
            {Role::SteeringWheel, 20, 1.5},
            {Role::RoadGrade, 0.7, 2},
            {Role::RoadBank, 0.9, 2},
            {Role::Vx, 125, 1.3},
            {Role::Vy, 40, 0},
            {Role::YawRate, 12, 1.5},
            {Role::Ax, 65, 1.5},
            {Role::Ay, 65, 1.5},
            {Role::Roll, 0.7, 1.8},
            {Role::Pitch, 0.6, 2},
            {Role::Sideslip, 3.2, 1.2},
            {Role::Latitude, 1.58, 1},
            {Role::Longitude, 6.3, 1},
            {Role::EngineSpeed, 2400, 0},
        });
        for (const Limit& limit : limits)
            if (slow_.measures(limit.role)) {
                const Samples& values = log_.find(limit.role)->values;
                const double peak = peakOf({values.begin(), values.end()});
                const std::string_view unit = infoOf(limit.role).unit;
                if (peak > 0)
                    add({.powers = {{limit.role, 1}},
                         .gain = peak,
                         .high = limit.most,
                         .plainBeyond = limit.plainBeyond,
                         .wrongSize = say("{} reaches {:.3g}{}{}, which is out of its range", nameOf(limit.role), peak,
                                          unit == "-" ? "" : " ", unit == "-" ? "" : unit)});
            }
    }

    void brakes() {
        for (const Role role : {Role::Brake, Role::BrakePressure, Role::BrakeTorque})
            if (slow_.has(role) && quantile(slow_[role], 0.02) < -4 * std::abs(quantile(slow_[role], 0.98)))
                add({.powers = {{role, 1}},
                     .gain = -1,
                     .high = infinity,
                     .typical = 1,
                     .wrongSign = say("{} is negative", nameOf(role))});
    }

    /// `first` should equal the product of `factors`, within `tolerance` times.
    void identity(Role role, std::string_view name, const Series& first, std::initializer_list<Role> factors,
                  std::string_view otherName, const Series& second, double leastSpread, double tolerance,
                  double plainBeyond) {
        const Agreement agreement = agreementOf(first, second);
        if (std::abs(agreement.correlation) < 0.8 || std::max(agreement.spread, agreement.otherSpread) < leastSpread)
            return;
        // An accelerometer on a banked oval or a hill reads gravity too, and may show any share of the acceleration.
        const bool accelerometer = role == Role::Ax || role == Role::Ay;
        const bool mirrored = std::abs(agreement.gain + 1) < 0.3;
        const bool firm =
            std::abs(agreement.correlation) > 0.9 && (!accelerometer || agreement.bothWays || agreement.gain > 1);
        Relation relation{{{role, 1}},
                          agreement.gain,
                          accelerometer && !agreement.bothWays ? 0.15 : 1 / tolerance,
                          tolerance,
                          1,
                          firm && (!accelerometer || agreement.gain > 0) ? plainBeyond : 0,
                          firm && (mirrored || !accelerometer),
                          say("{} has the opposite sign to {}", name, otherName),
                          say("{} is {:.3g} times {}", name, std::abs(agreement.gain), otherName)};
        for (const Role factor : factors)
            relation.powers.emplace_back(factor, -1);
        add(std::move(relation));
    }

    /// A body leans by between `low` and `high` radians for each m/s². A motorcycle, a bank or a hill may break this.
    void leaning(Role role, const Series& acceleration, std::vector<std::pair<Role, int>> powers,
                 std::string_view when) {
        const Agreement agreement = slow_.has(role) ? agreementOf(slow_[role], acceleration) : Agreement{};
        if (std::abs(agreement.correlation) < 0.35 || agreement.spread < 0.5)
            return;
        // The road tilts the body too, so a loose agreement can show a wrong unit but not a wrong sign.
        const bool signShows = std::abs(agreement.correlation) > 0.8 && agreement.bothWays;
        powers.insert(powers.begin(), {role, 1});
        add({.powers = std::move(powers),
             .gain = signShows ? agreement.gain : std::abs(agreement.gain),
             .low = 1.5e-4,
             .high = 0.13,
             .typical = signShows ? 0.006 : 0,
             .wrongSign = say("{} is negative {}", nameOf(role), when),
             .wrongSize = say("{} changes by {:.1f}° for each g", nameOf(role),
                              std::abs(agreement.gain) * gravity * 180 / std::numbers::pi)});
    }

    void cornering() {
        const Series& vx = slow_[Role::Vx];
        const Series& r = slow_[Role::YawRate];
        const Series centripetal = slow_.each([&](std::size_t i) { return vx[i] * r[i]; });
        if (slow_.has(Role::Ay))
            identity(Role::Ay, "ay", slow_[Role::Ay], {Role::YawRate, Role::Vx}, "vx × yaw_rate", centripetal, 0.4, 1.5,
                     1.6);
        leaning(Role::Roll, centripetal, {{Role::YawRate, -1}, {Role::Vx, -1}}, say("in left turns"));
        if (slow_.measures(Role::Vy) || slow_.has(Role::Sideslip))
            sliding(vx, r);
    }

    /// At speed and hard cornering the tail hangs out, so vy opposes the turn, wherever on the body it is measured.
    void sliding(const Series& vx, const Series& r) {
        const Series& vy = slow_[Role::Vy];
        const Series fastTurn =
            slow_.each([&](std::size_t i) { return vx[i] > 20 ? -vx[i] * vx[i] * r[i] : notANumber; });
        const Agreement agreement = agreementOf(vy, fastTurn);
        // Sensors lie at most 3 m ahead of the rear axle, so more than that times the yaw rate is the tyres' slip.
        const bool beyondGeometry = agreement.otherSpread > 3 * agreementOf(r, fastTurn).otherSpread;
        if (std::abs(agreement.correlation) > 0.8 && agreement.spread > 25 && beyondGeometry)
            add({.powers = {{Role::Vy, 1}, {Role::YawRate, -1}},
                 .gain = agreement.gain,
                 .high = 0.045,
                 .typical = 0.005,
                 .wrongSign = say("vy points into fast turns, not out of them"),
                 .wrongSize = say("vy is more than tyres slip in such turns")});
    }

    void accelerating() {
        const Series change = slow_.rateOf(slow_[Role::Vx]);
        if (slow_.has(Role::Ax))
            identity(Role::Ax, "ax", slow_[Role::Ax], {Role::Vx}, say("the change of vx"), change, 0.3, 1.5, 1.6);
        leaning(Role::Pitch, slow_.each([&](std::size_t i) { return -change[i]; }), {{Role::Vx, -1}},
                say("under braking"));
    }

    void steering(Role role) {
        const Role speedRole = slow_.has(Role::DriveSpeed) ? Role::DriveSpeed : Role::Vx;
        const Series& speed = slow_[speedRole];
        const Series& r = slow_[Role::YawRate];
        const Series& angle = slow_[role];
        const Series* vy = slow_.has(Role::Vy) && speedRole == Role::Vx ? &slow_[Role::Vy] : nullptr;
        const auto slipsBeyond = [&](double slip, std::size_t i) {
            return vy && std::abs((*vy)[i]) > slip * std::abs(speed[i]) + 2 * std::abs(r[i]);
        };
        const auto agreementBelow = [&](double slip, double acceleration) {
            return agreementOf(slow_.each([&](std::size_t i) {
                const bool slides = slipsBeyond(slip, i) || std::abs(speed[i] * r[i]) > acceleration;
                return slides ? notANumber : speed[i] * angle[i];
            }),
                               r);
        };
        // A drifting car is steered against the turn, so only gentle turning with grip is sure evidence.
        if (vy && mean(slow_.each([&](std::size_t i) { return slipsBeyond(0.2, i) && speed[i] > 2 ? 1 : 0; })) > 0.15)
            return;
        Agreement agreement = agreementBelow(0.1, 5);
        const bool gripped = std::abs(agreement.correlation) >= 0.7 && agreement.spread > 0.015;
        if (!gripped)
            agreement = agreementBelow(infinity, infinity);
        if (std::abs(agreement.correlation) < 0.7 || agreement.spread < 0.015)
            return;

        // v δ / r is the wheelbase plus the understeer gradient times v².
        const bool ratioUnknown = role == Role::SteeringWheel && !geometry_.ratio;
        const double ratio = role == Role::Steer ? 1 : geometry_.ratio.value_or(15);
        const double understeer = 0.008 * std::pow(std::min(peakOf(speed), 60.0), 2);
        const double low = 0.4 * geometry_.wheelbase.value_or(0.1) * (ratioUnknown ? 1 : ratio);
        const double high = (2 * geometry_.wheelbase.value_or(6) + understeer) * (ratioUnknown ? 30 : ratio);
        const double size = std::abs(agreement.gain);
        const bool firm = std::abs(agreement.correlation) > 0.85;
        // On ice, more steering gives no more yaw. A wrong unit shows in small steering too.
        const Series steered = slow_.each([&](std::size_t i) { return speed[i] * angle[i]; });
        const double small = 0.25 * peakOf(steered);
        const double smallGain =
            agreementOf(
                slow_.each([&](std::size_t i) { return std::abs(steered[i]) < small ? steered[i] : notANumber; }), r)
                .gain;
        const bool saturates = size > high && smallGain != 0 && std::abs(smallGain) < std::max(high, 0.45 * size);
        add({{{role, 1}, {Role::YawRate, -1}, {speedRole, 1}},
             agreement.gain,
             low,
             high,
             1.3 * geometry_.wheelbase.value_or(2.7) * ratio,
             firm && agreement.gain > 0 && !saturates && (agreement.bothWays || size > high) ? 1.6 : 0,
             firm && gripped && agreement.bothWays && (vy || size < 0.6 * high),
             say("{} has the opposite sign to yaw_rate", nameOf(role)),
             say("{} and yaw_rate imply a wheelbase of {:.3g} m", nameOf(role), size / ratio)});
    }

    void sameSpeed(Role role, std::string_view name, const Series& speed, double plainBeyond) {
        if (const std::optional<double> ratio = speedRatio(speed, slow_[Role::Vx]))
            add({.powers = {{role, 1}, {Role::Vx, -1}},
                 .gain = *ratio,
                 .low = 1 / 1.35,
                 .high = 1.35,
                 .plainBeyond = plainBeyond,
                 .wrongSize = say("{} is {:.3g} times vx", name, *ratio)});
    }

    void wheels() {
        if (!slow_.measures(Role::Vx))
            return;
        for (const Role role : {Role::WheelSpeedFl, Role::WheelSpeedFr, Role::WheelSpeedRl, Role::WheelSpeedRr})
            if (slow_.has(role))
                sameSpeed(role, nameOf(role), slow_[role], 0);
    }

    void path() {
        const bool onEarth =
            slow_.measures(Role::X) || (slow_.has(Role::Latitude) && peakOf(slow_[Role::Latitude]) < 1.58);
        if (!slow_.has(Role::X) || !slow_.has(Role::Y) || !onEarth)
            return;
        const Series east = slow_.rateOf(slow_[Role::X]);
        const Series north = slow_.rateOf(slow_[Role::Y]);
        const Series speed = slow_.each([&](std::size_t i) { return std::hypot(east[i], north[i]); });
        if (slow_.measures(Role::Vx)) {
            const std::size_t before = found_.size();
            sameSpeed(Role::X, say("the speed along the path"), speed, 1.5);
            if (found_.size() > before) // a position's unit is seldom the wrong one
                std::swap(found_.back().powers[0], found_.back().powers[1]);
        }
        if (!slow_.has(Role::YawRate))
            return;
        const Series eastward = slow_.rateOf(east);
        const Series northward = slow_.rateOf(north);
        const double fast = peakOf(speed);
        const Series turning = slow_.each([&](std::size_t i) {
            return speed[i] > 0.25 * fast ? (east[i] * northward[i] - north[i] * eastward[i]) / (speed[i] * speed[i])
                                          : notANumber;
        });
        const Agreement agreement = agreementOf(slow_[Role::YawRate], turning);
        if (std::abs(agreement.correlation) < 0.8 || agreement.spread < 0.02)
            return;
        add({.powers = {{Role::YawRate, 1}},
             .gain = agreement.gain,
             .low = 0.4,
             .high = 2.5,
             .typical = 1,
             .plainBeyond = 3,
             .signIsCertain = std::abs(agreement.correlation) > 0.9,
             .wrongSign = say("yaw_rate turns the other way from the path"),
             .wrongSize = say("yaw_rate is {:.3g} times the rate at which the path turns", std::abs(agreement.gain))});
        // Mirroring the map changes the sign; its scale does not enter.
        found_.back().mirror = slow_.measures(Role::Y) ? Role::Y : Role::Longitude;
    }

    const Log& log_;
    SlowLog slow_;
    SteeringGeometry geometry_;
    std::vector<Relation> found_;
};

} // namespace

int Relation::powerOf(Role role) const {
    int sum = 0;
    for (const auto& factor : powers)
        sum += factor.first == role ? factor.second : 0;
    return sum;
}

std::vector<Relation> measureRelations(const Log& log, const SteeringGeometry& geometry) {
    return RelationFinder(log, geometry).findAll();
}

std::optional<double> headingError(const Log& log) {
    if (!log.has(Role::X) || !log.has(Role::Y) || !log.has(Role::Yaw) || !log.has(Role::Vx))
        return std::nullopt;
    SlowLog slow(log);
    const Series east = slow.rateOf(slow[Role::X]);
    const Series north = slow.rateOf(slow[Role::Y]);
    const Series speed = slow.each([&](std::size_t i) { return std::hypot(east[i], north[i]); });
    const double fast = peakOf(speed);
    // Without a measured speed, reversing cannot be told from facing backwards, so angles count modulo half a turn.
    const double folds = slow.measures(Role::Vx) ? 1 : 2;
    const Series errors = slow.each([&](std::size_t i) {
        const double slip = folds == 1 ? std::atan2(slow.has(Role::Vy) ? slow[Role::Vy][i] : 0, slow[Role::Vx][i]) : 0;
        return speed[i] > 0.3 * fast ? folds * (std::atan2(north[i], east[i]) - slow[Role::Yaw][i] - slip) : notANumber;
    });
    const double cosine = mean(slow.each([&](std::size_t i) { return std::cos(errors[i]); }));
    const double sine = mean(slow.each([&](std::size_t i) { return std::sin(errors[i]); }));
    const double error = std::atan2(sine, cosine) / folds;
    return fast > 0.2 && std::hypot(sine, cosine) > 0.95 && std::abs(error) > 0.3 ? std::optional(error) : std::nullopt;
}

} // namespace twintrack
