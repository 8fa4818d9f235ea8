#pragma once

#include "cli/prompt.hpp"
#include "page/messages.hpp"

namespace volley::page {

/// What Tab would offer after a line, in the order that saves most taps and scrolling.
Offers offers_for(Session& session, const Prompt& prompt, const std::string& line);

}  // namespace volley::page
