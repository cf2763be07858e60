#pragma once

#include "engine/formats/input.h"
#include "engine/formats/text/layout.h"

namespace twintrack {

/// Reads the rows of data on all cores, straight into their columns. Gives one table, and a note on every row or cell
/// that is not in it.
Source readRows(const Text& text, const Layout& layout, const Input& input);

} // namespace twintrack
