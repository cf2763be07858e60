#include "engine/formats/text/text.h"

#include "engine/core/error.h"

#include <uchardet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <memory>

namespace twintrack {
namespace {

constexpr std::string_view blanks = " \t\r\n";

/// Judged by the start, where the names and units stand.
std::string encodingOf(std::string_view bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), std::min<std::size_t>(bytes.size(), 65'536));
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    return name == "UHC" ? "windows-949" : name == "ASCII" ? "UTF-8" : name; // ICU's names
}

} // namespace

Text::Text(std::string_view bytes) : encoding_(encodingOf(bytes)), content_(bytes) {
    if (encoding_.starts_with("UTF-16") || encoding_.starts_with("UTF-32")) {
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
