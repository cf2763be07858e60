#pragma once

#include <functional>
#include <string_view>

namespace twintrack {

/// An element as it opens. Names are without their namespace prefix.
struct XmlElement {
    std::string_view name;
    const char** attributes;

    /// Empty if there is no such attribute.
    [[nodiscard]] std::string_view operator[](std::string_view attribute) const;
};

struct XmlHandler {
    std::function<void(const XmlElement&)> open = [](const XmlElement&) {};
    /// `text` is what stood since the last tag.
    std::function<void(std::string_view name, std::string_view text)> close = [](std::string_view, std::string_view) {};
};

/// Streams a document through Expat, piece by piece until `nextPiece` gives an empty one. Throws InputError.
void parseXml(const std::function<std::string_view()>& nextPiece, const XmlHandler& handler);

} // namespace twintrack
