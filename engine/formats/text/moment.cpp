#include "engine/formats/text/moment.h"

#include "engine/formats/text/text.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

namespace twintrack {
namespace {

constexpr double secondsPerHour = 3600;
constexpr double secondsPerDay = 86'400;

struct Digits {
    double value = 0;
    int count = 0;
};

Digits takeDigits(std::string_view& text) {
    Digits digits;
    for (; !text.empty() && isDigit(text.front()) && digits.count < 18; text.remove_prefix(1), ++digits.count)
        digits.value = digits.value * 10 + (text.front() - '0');
    return digits;
}

bool takeOneOf(std::string_view& text, std::string_view characters) {
    if (text.empty() || !characters.contains(text.front()))
        return false;
    text.remove_prefix(1);
    return true;
}

/// A number or, with a count of −1, the name of a month.
Digits takeDatePart(std::string_view& text) {
    constexpr std::array months{"january", "february", "march",     "april",   "may",      "june",
                                "july",    "august",   "september", "october", "november", "december"};
    if (text.empty() || isDigit(text.front()))
        return takeDigits(text);
    const std::string word = lowerCase(text.substr(0, text.find_first_of(" -/.,")));
    for (std::size_t month = 0; month < months.size(); ++month)
        if (word.size() >= 3 && std::string_view(months.at(month)).starts_with(word)) {
            text.remove_prefix(word.size());
            return {static_cast<double>(month + 1), -1};
        }
    return {};
}

std::optional<double> takeDate(std::string_view& text, bool dayFirst) {
    std::array<Digits, 3> parts;
    const bool dotted = text.substr(0, 3).contains('.');
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (index > 0 && !takeOneOf(text, "-/., "))
            return {};
        takeOneOf(text, " ");
        parts.at(index) = takeDatePart(text);
        if (parts.at(index).count == 0 || parts.at(index).count == 3 || parts.at(index).count > 4)
            return {};
    }
    if (parts[0].count != 4) {
        if (parts[2].count < 2)
            return {};
        parts[2].value += parts[2].count == 2 ? 2000 : 0;
        const bool monthFirst = parts[0].count < 0 || (parts[1].count > 0 && !dayFirst && !dotted);
        parts = {parts[2], parts[monthFirst ? 0 : 1], parts[monthFirst ? 1 : 0]};
    }
    const std::chrono::year_month_day date(std::chrono::year(static_cast<int>(parts[0].value)),
                                           std::chrono::month(static_cast<unsigned>(std::min(parts[1].value, 99.0))),
                                           std::chrono::day(static_cast<unsigned>(std::min(parts[2].value, 99.0))));
    if (!date.ok())
        return {};
    return static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) * secondsPerDay;
}

/// Two parts are hours and minutes after a date or before AM or PM, and otherwise minutes and seconds.
std::optional<double> takeClock(std::string_view& text, bool afterDate) {
    const Digits first = takeDigits(text);
    double seconds = first.value;
    int parts = 1;
    for (; parts < 3 && takeOneOf(text, ":"); ++parts) {
        const Digits next = takeDigits(text);
        if (next.count == 0 || next.count > 2 || next.value > 60)
            return {};
        seconds = seconds * 60 + next.value;
    }
    if (first.count == 0 || parts == 1)
        return {};
    if (takeOneOf(text, ".,:")) {
        const Digits fraction = takeDigits(text);
        seconds += fraction.value / std::pow(10.0, fraction.count);
    }
    text = trimmed(text);
    const std::string half = lowerCase(text.substr(0, 2));
    const bool twelveHour = half == "am" || half == "pm";
    if (parts == 2 && (afterDate || twelveHour))
        seconds *= 60;
    if (twelveHour) {
        seconds += ((half == "pm" ? 12 : 0) - (first.value == 12 ? 12 : 0)) * secondsPerHour;
        text = trimmed(text.substr(2));
    }
    return seconds;
}

/// Seconds ahead of UTC.
double takeZone(std::string_view& text) {
    if (text.starts_with("UTC") || text.starts_with("GMT"))
        text.remove_prefix(3);
    const double sign = text.starts_with('-') ? -1 : 1;
    if (!takeOneOf(text, "+-Z"))
        return 0;
    const Digits first = takeDigits(text);
    if (first.count > 2)
        return sign * (std::floor(first.value / 100) * secondsPerHour + std::fmod(first.value, 100) * 60);
    takeOneOf(text, ":");
    return sign * (first.value * secondsPerHour + takeDigits(text).value * 60);
}

} // namespace

std::optional<double> parseMoment(std::string_view text, bool dayFirst) {
    std::string_view rest = text;
    const std::optional<double> date = takeDate(rest, dayFirst);
    if (date && rest.empty())
        return date;
    if (date)
        takeOneOf(rest, "T_,");
    rest = trimmed(date ? rest : text);
    const double sign = !date && takeOneOf(rest, "-") ? -1 : 1;
    const std::optional<double> clock = takeClock(rest, date.has_value());
    const double zone = takeZone(rest);
    if (!clock || !rest.empty())
        return {};
    return date.value_or(0) - zone + sign * *clock;
}

void unwrapClock(std::span<double> seconds) {
    double previous = 0;
    double offset = 0;
    for (double& value : seconds) {
        if (std::isnan(value))
            continue;
        for (const double period : {secondsPerHour, secondsPerDay})
            if (previous <= period && previous - value > 0.95 * period)
                offset += period;
        previous = value;
        value += offset;
    }
}

} // namespace twintrack
