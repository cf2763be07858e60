#pragma once

#include "engine/formats/input.h"

namespace twintrack {

// One reader for each format. Each fills the tables and notes of its Source; readSource does the rest.

Source readDelimited(const Input& input);

} // namespace twintrack
