// What `files.cpp` and each system's part of it share.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

namespace volley {

/// Null if it cannot be, and `errno` then says why. Others may still change or delete the file.
std::FILE* open_to_read(const std::string& path);

std::filesystem::path folder_of(const std::string& path);

[[noreturn]] void refuse_taken(const std::string& path);

}  // namespace volley
