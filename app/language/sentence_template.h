#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace twintrack {

/// A format string of fmt's, which can be read backwards: from a sentence to the values that made it.
class SentenceTemplate {
public:
    explicit SentenceTemplate(std::string_view format);

    /// The text of each argument, if this template gives `sentence`.
    [[nodiscard]] std::optional<std::vector<std::string>> argumentsIn(std::string_view sentence) const;
    /// The arguments are text already, so precisions are not applied again.
    [[nodiscard]] std::string filledWith(std::span<const std::string> arguments) const;
    /// The length without the fields. Of two templates that fit a sentence, the longer says more of it.
    [[nodiscard]] std::size_t fixedLength() const;

private:
    struct Field {
        std::size_t argument = 0;
        bool isNumber = false;
        std::string textAfter;
    };

    std::string start_;
    std::vector<Field> fields_;
};

} // namespace twintrack
