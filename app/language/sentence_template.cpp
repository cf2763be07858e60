#include "app/language/sentence_template.h"

#include <algorithm>
#include <charconv>

namespace twintrack {

SentenceTemplate::SentenceTemplate(std::string_view format) {
    for (std::size_t place = 0; place < format.size(); ++place) {
        const std::string_view rest = format.substr(place);
        const bool escaped = rest.starts_with("{{") || rest.starts_with("}}");
        if (const std::size_t end = rest.find('}'); rest[0] == '{' && !escaped && end != std::string_view::npos) {
            Field field{fields_.size(), rest.find(':') < end};
            std::from_chars(rest.data() + 1, rest.data() + end, field.argument); // without an index, it is the next
            fields_.push_back(field);
            place += end;
        } else {
            (fields_.empty() ? start_ : fields_.back().textAfter) += rest[0];
            place += escaped ? 1 : 0;
        }
    }
}

std::optional<std::vector<std::string>> SentenceTemplate::argumentsIn(std::string_view sentence) const {
    if (!sentence.starts_with(start_))
        return std::nullopt;
    sentence.remove_prefix(start_.size());
    std::vector<std::string> arguments;
    for (const Field& field : fields_) {
        const std::size_t end =
            &field == &fields_.back() ? sentence.rfind(field.textAfter) : sentence.find(field.textAfter);
        if (end == std::string_view::npos || (field.isNumber && sentence.find(' ') < end))
            return std::nullopt;
        arguments.resize(std::max(arguments.size(), field.argument + 1));
        arguments[field.argument] = sentence.substr(0, end);
        sentence.remove_prefix(end + field.textAfter.size());
    }
    return sentence.empty() ? std::optional(arguments) : std::nullopt;
}

std::string SentenceTemplate::filledWith(std::span<const std::string> arguments) const {
    std::string sentence = start_;
    for (const Field& field : fields_)
        sentence += (field.argument < arguments.size() ? arguments[field.argument] : "") + field.textAfter;
    return sentence;
}

std::size_t SentenceTemplate::fixedLength() const {
    std::size_t length = start_.size();
    for (const Field& field : fields_)
        length += field.textAfter.size();
    return length;
}

} // namespace twintrack
