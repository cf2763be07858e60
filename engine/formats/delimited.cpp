#include "engine/formats/readers.h"
#include "engine/formats/text/rows.h"

namespace twintrack {

Source readDelimited(const Input& input) {
    const Text text(input.bytes);
    return readRows(text, findLayout(text), input);
}

} // namespace twintrack
