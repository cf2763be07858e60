#include "engine/formats/text/text.h"

#include "engine/core/error.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>

namespace twintrack {
namespace {

constexpr std::string_view blanks = " \t\r\n";

/// ICU's names for the encodings of logs, each with the superset of it that Windows writes.
constexpr auto logEncodings = std::to_array<std::pair<std::string_view, const char*>>({
    {"UTF-8", "UTF-8"},
    {"UTF-16LE", "UTF-16LE"},
    {"UTF-16BE", "UTF-16BE"},
    {"EUC-KR", "windows-949"},
    {"ISO-8859-1", "windows-1252"},
    {"windows-1252", "windows-1252"},
});

const char* encodingOf(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 16'384);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), head.data(), static_cast<int32_t>(head.size()), &status);
    int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (int32_t rank = 0; rank < count; ++rank)
        for (const auto& [found, encoding] : logEncodings)
            if (found == ucsdet_getName(matches[rank], &status))
                return encoding;
    return "windows-1252";
}

} // namespace

Text::Text(std::string_view bytes) : encoding_(encodingOf(bytes)), content_(bytes) {
    if (encoding_.starts_with("UTF-16")) {
        converted_ = decodeText(bytes, encoding_.c_str());
        content_ = converted_;
        encoding_ = "UTF-8";
    }
    if (content_.starts_with("\uFEFF"))
        content_.remove_prefix(3);
}

std::string Text::decoded(std::string_view piece) const {
    return decodeText(piece, encoding_.c_str());
}

std::string decodeText(std::string_view bytes) {
    const Text text(bytes);
    return text.decoded(text.content());
}

std::string decodeText(std::string_view bytes, const char* encoding) {
    if (bytes.size() > 2'000'000'000)
        throw InputError("text in {} is read up to 2 GB. Save it as UTF-8.", encoding);
    std::string text;
    icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), encoding).toUTF8String(text);
    return text;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& character : lower)
        if (character >= 'A' && character <= 'Z')
            character = static_cast<char>(character - 'A' + 'a');
    return lower;
}

std::string_view takeLine(std::string_view& text) {
    const auto* end = std::ranges::find_if(text, [](char each) { return each == '\n' || each == '\r'; });
    const std::string_view line(text.begin(), end);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

std::string_view takeWord(std::string_view& text) {
    const auto isBlank = [](char each) { return each == ' ' || each == '\t' || each == '\r' || each == '\n'; };
    const auto* begin = std::ranges::find_if_not(text, isBlank);
    const auto* end = std::find_if(begin, text.end(), isBlank);
    text = {end, text.end()};
    return {begin, end};
}

} // namespace twintrack
