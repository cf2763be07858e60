#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twintrack {

/// The text of a tyre property file (.tir): `[SECTION]`s of `KEY = value`, with comments after `$` or `!`. Setting a
/// value leaves every other character as it is. Keys are given in upper case, and found in any.
class PropertyFile {
public:
    explicit PropertyFile(std::string_view text);

    // These look in every section but [UNITS]. They throw InputError, naming the line, if the key has two values.

    /// In lower case, without quotes. Empty if the key is absent.
    [[nodiscard]] std::string word(std::string_view key) const;
    /// Also throws if the value is no number.
    [[nodiscard]] std::optional<double> number(std::string_view key) const;

    /// What [UNITS] says, as word() gives it.
    [[nodiscard]] std::string unit(std::string_view dimension) const;

    /// A key that is absent is added to `section` with `comment`, and so is the section if need be.
    void set(std::string_view section, std::string_view key, double value, std::string_view comment);

    [[nodiscard]] std::string text() const;

private:
    struct Line {
        std::string text;
        std::string section; ///< in lower case, like the key
        std::string key;     ///< empty where the line sets none
        std::size_t valueStart = 0;
        std::size_t valueLength = 0;

        [[nodiscard]] std::string value() const;
    };

    static Line parsed(std::string_view text, std::string section);
    [[nodiscard]] const Line* find(std::string_view key, bool amongUnits) const;

    std::vector<Line> lines_;
    std::string newline_;
};

} // namespace twintrack
