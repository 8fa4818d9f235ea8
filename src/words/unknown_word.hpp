#pragma once

#include "volley/words/naming.hpp"
#include "volley/words/tokens.hpp"
#include "volley/words/vocabulary.hpp"

namespace volley {

/// With what it may have been meant for.
[[noreturn]] void refuse_unknown_word(const Token& token, const Vocabulary& vocabulary, const NameIndex& names);

}  // namespace volley
