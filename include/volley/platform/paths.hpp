// Between our UTF-8 and `std::filesystem`, which on Windows would take a plain string for some other encoding.
#pragma once

#include <filesystem>
#include <string>

namespace volley {

std::filesystem::path path_of(const std::string& text);
std::string text_of(const std::filesystem::path& path);

/// Whether there is a file or folder of this name. A link counts only if it leads to one.
bool exists(const std::string& path);

}  // namespace volley
