#include "engine/formats/tyre/property_file.h"

#include "engine/core/error.h"
#include "engine/formats/text/cell.h"
#include "engine/formats/text/text.h"

#include <algorithm>
#include <cmath>

namespace twintrack {

PropertyFile::PropertyFile(std::string_view text) : newline_(!text.contains("\r\n") ? "\n" : "\r\n") {
    while (!text.empty())
        lines_.push_back(parsed(takeLine(text), lines_.empty() ? "" : lines_.back().section));
}

PropertyFile::Line PropertyFile::parsed(std::string_view text, std::string section) {
    Line line{std::string(text), std::move(section)};
    const std::string_view content = trimmed(text.substr(0, text.find_first_of("$!")));
    if (content.starts_with('[')) {
        line.section = lowerCase(trimmed(content.substr(1, content.find(']') - 1)));
    } else if (const std::size_t equals = content.find('='); equals != std::string_view::npos) {
        const std::string_view value = trimmed(content.substr(equals + 1));
        if (!value.empty()) {
            line.key = lowerCase(trimmed(content.substr(0, equals)));
            line.valueStart = static_cast<std::size_t>(value.data() - text.data());
            line.valueLength = value.size();
        }
    }
    return line;
}

std::string PropertyFile::Line::value() const {
    std::string bare = text.substr(valueStart, valueLength);
    std::erase_if(bare, [](char character) { return character == '\'' || character == '"'; });
    return lowerCase(trimmed(bare));
}

const PropertyFile::Line* PropertyFile::find(std::string_view key, bool amongUnits) const {
    const std::string wanted = lowerCase(key);
    const Line* found = nullptr;
    for (const Line& line : lines_) {
        if (line.key != wanted || (line.section == "units") != amongUnits)
            continue;
        if (found != nullptr && found->value() != line.value())
            throw InputError("lines {} and {} give {} different values. Remove one.", found - lines_.data() + 1,
                             &line - lines_.data() + 1, key);
        found = &line;
    }
    return found;
}

std::string PropertyFile::word(std::string_view key) const {
    const Line* line = find(key, false);
    return line != nullptr ? line->value() : "";
}

std::string PropertyFile::unit(std::string_view dimension) const {
    const Line* line = find(dimension, true);
    return line != nullptr ? line->value() : "";
}

std::optional<double> PropertyFile::number(std::string_view key) const {
    const Line* line = find(key, false);
    if (line == nullptr)
        return std::nullopt;
    std::string digits = line->value();
    std::ranges::replace(digits, 'd', 'e'); // Fortran's exponent
    const std::optional<double> number = parseNumber(digits);
    if (!number || !std::isfinite(*number))
        throw InputError("line {}: {} is \"{}\". Write a number, with a decimal point.", line - lines_.data() + 1, key,
                         line->text.substr(line->valueStart, line->valueLength));
    return number;
}

void PropertyFile::set(std::string_view section, std::string_view key, double value, std::string_view comment) {
    const std::string digits = fmt::format("{}", value);
    if (find(key, false) != nullptr) {
        for (Line& line : lines_)
            if (line.key == lowerCase(key) && line.section != "units")
                line = parsed(line.text.replace(line.valueStart, line.valueLength, digits), line.section);
        return;
    }
    const std::string name = lowerCase(section);
    if (!std::ranges::contains(lines_, name, &Line::section))
        lines_.push_back(parsed(fmt::format("[{}]", section), name));
    const auto last = std::find_if(lines_.rbegin(), lines_.rend(), [&](const Line& line) {
        return line.section == name && (!line.key.empty() || trimmed(line.text).starts_with('['));
    });
    lines_.insert(last.base(), parsed(fmt::format("{:<24} = {:<24} ${}", key, digits, comment), name));
}

std::string PropertyFile::text() const {
    std::string whole;
    for (const Line& line : lines_)
        whole.append(line.text).append(newline_);
    return whole;
}

} // namespace twintrack
