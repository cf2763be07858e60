#include "engine/formats/xml.h"

#include "engine/core/error.h"

#include <expat.h>

#include <memory>
#include <string>

namespace twintrack {
namespace {

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

struct XmlState {
    const XmlHandler& handler;
    std::string text;
    std::exception_ptr thrown;
};

/// An exception must not unwind through Expat, which is C.
template <class Step>
void guarded(void* data, Step step) {
    XmlState& state = *static_cast<XmlState*>(data);
    try {
        if (!state.thrown)
            step(state);
    } catch (...) {
        state.thrown = std::current_exception();
    }
}

void openElement(void* data, const char* name, const char** attributes) {
    guarded(data, [&](XmlState& state) {
        state.text.clear();
        state.handler.open({withoutPrefix(name), attributes});
    });
}

void closeElement(void* data, const char* name) {
    guarded(data, [&](XmlState& state) {
        state.handler.close(withoutPrefix(name), state.text);
        state.text.clear();
    });
}

void addElementText(void* data, const char* text, int size) {
    guarded(data, [&](XmlState& state) { state.text.append(text, static_cast<std::size_t>(size)); });
}

} // namespace

std::string_view XmlElement::operator[](std::string_view attribute) const {
    for (const char** pair = attributes; *pair != nullptr; pair += 2)
        if (withoutPrefix(pair[0]) == attribute)
            return pair[1];
    return {};
}

void parseXml(const std::function<std::string_view()>& nextPiece, const XmlHandler& handler) {
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              XML_ParserFree);
    XmlState state{handler};
    XML_SetUserData(parser.get(), &state);
    XML_SetElementHandler(parser.get(), openElement, closeElement);
    XML_SetCharacterDataHandler(parser.get(), addElementText);
    for (bool last = false; !last;) {
        const std::string_view piece = nextPiece();
        last = piece.empty();
        const XML_Status status = XML_Parse(parser.get(), piece.data(), static_cast<int>(piece.size()), last ? 1 : 0);
        if (state.thrown)
            std::rethrow_exception(state.thrown);
        if (status != XML_STATUS_OK)
            throw InputError("its XML is damaged at byte {} ({}). Save the file again.",
                             XML_GetCurrentByteIndex(parser.get()), XML_ErrorString(XML_GetErrorCode(parser.get())));
    }
}

} // namespace twintrack
