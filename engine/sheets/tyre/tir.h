#pragma once

#include "engine/vehicle/tyre/magic_tyre.h"

#include <string>

namespace twintrack {

/// A tyre from the text of a property file: PAC2002, or MF 5.0 to 6.2. Throws InputError naming the line or key.
MagicTyre tyreFromTir(std::string text);

/// What the tyre's property file asks for that its forces here leave out.
std::vector<std::string> tirNotes(const MagicTyre& tyre);

/// The tyre's own property file with only its changed coefficients rewritten or, if it has none, a new one that starts
/// with `comments`.
std::string tirText(const MagicTyre& tyre, std::span<const std::string> comments = {});

} // namespace twintrack
