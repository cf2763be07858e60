#pragma once

#include "engine/formats/input.h"

namespace twintrack {

// One reader for each format. Each fills the tables and notes of its Source; readSource does the rest.

bool isCandump(const Input& input);
Source readCandump(const Input& input);

bool isTydex(const Input& input);
Source readTydex(const Input& input);

Source readDelimited(const Input& input);

bool isErg(const Input& input);
Source readErg(const Input& input);

bool isHdf5(const Input& input);
Source readHdf5(const Input& input);

bool isMatlab(const Input& input);
Source readMatlab(const Input& input);

bool isMatlab73(const Input& input);
Source readMatlab73(const Input& input);

bool isMdf3(const Input& input);
Source readMdf3(const Input& input);

bool isMdf4(const Input& input);
Source readMdf4(const Input& input);

bool isVbo(const Input& input);
Source readVbo(const Input& input);

bool isXlsx(const Input& input);
Source readXlsx(const Input& input);

/// Files that are often mistaken for logs, or are logs in a format without a reader. `refuse` throws InputError.
bool isUnreadable(const Input& input);
Source refuse(const Input& input);

} // namespace twintrack
