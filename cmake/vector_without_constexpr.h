// LibTorch 1.13 uses std::vector<IValue> before IValue is complete. Clang 14 instantiates constexpr members at once and
// rejects that, so for Clang, and so for clang-tidy, std::vector is read as it was before C++20.
#pragma once

#include <algorithm>
#include <memory>
#include <string>

#pragma push_macro("_GLIBCXX20_CONSTEXPR")
#undef _GLIBCXX20_CONSTEXPR
#define _GLIBCXX20_CONSTEXPR
#define __fill_a1 fillBits // declared constexpr elsewhere
#include <vector>
#undef __fill_a1
#pragma pop_macro("_GLIBCXX20_CONSTEXPR")
