#pragma once

namespace volley {

/// What ranges are measured in. A game of the user's own may go by centimetres or squares, so its are bare numbers.
enum class Ruler { inches, unmarked };

}  // namespace volley
