#pragma once

#include <string>
#include <string_view>

namespace volley {

/// Refuses a path that is taken, or whose folder is missing.
void check_free(const std::string& path);

/// Makes a file that holds these bytes, on the disk, unless something has its name.
void write_new_file(const std::string& path, std::string_view bytes);

}  // namespace volley
