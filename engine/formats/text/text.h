#pragma once

#include "engine/core/lower_case.h"

#include <string>
#include <string_view>

namespace twintrack {

/// Bytes as text, in the encoding that uchardet finds and ICU decodes. Where that encoding extends ASCII the bytes stay
/// where they are, and only the pieces that are shown get decoded, so that a large log is not copied.
class Text {
public:
    explicit Text(std::string_view bytes);
    Text(const Text&) = delete;
    Text& operator=(const Text&) = delete;

    /// In an encoding that extends ASCII, without a byte order mark.
    [[nodiscard]] std::string_view content() const { return content_; }
    /// A piece of content(), as UTF-8.
    [[nodiscard]] std::string decoded(std::string_view piece) const;

private:
    std::string encoding_;
    std::string converted_;
    std::string_view content_;
};

/// The whole of `bytes` as UTF-8.
std::string decodeText(std::string_view bytes);
/// The same, where the format says which encoding it uses.
std::string decodeText(std::string_view bytes, const char* encoding);

std::string_view trimmed(std::string_view text);

/// Takes the first line off `text`, and gives it without its ending.
std::string_view takeLine(std::string_view& text);
/// Takes the first word between spaces off `text`.
std::string_view takeWord(std::string_view& text);

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

} // namespace twintrack
