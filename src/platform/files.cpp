#include "volley/platform/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include "platform/opening.hpp"
#include "volley/core/refusal.hpp"
#include "volley/platform/paths.hpp"

namespace volley {

std::optional<std::string> read_bytes(const std::string& path, std::size_t most) {
  std::FILE* file = open_to_read(path);
  if (file == nullptr) {
    return std::nullopt;
  }
  std::string bytes;
  std::array<char, 16384> chunk;
  while (bytes.size() < most && std::feof(file) == 0 && std::ferror(file) == 0) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, std::min(chunk.size(), most - bytes.size()), file));
  }
  const bool failed = std::ferror(file) != 0;
  const int cause = errno;
  std::fclose(file);
  errno = cause;
  return failed ? std::nullopt : std::optional(std::move(bytes));
}

std::filesystem::path folder_of(const std::string& path) {
  const std::filesystem::path folder = path_of(path).parent_path();
  return folder.empty() ? "." : folder;
}

bool exists(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path_of(path), ignored);
}

void refuse_taken(const std::string& path) {
  refuse("{} exists already, and \"new\" never overwrites. Choose another name.", path);
}

void check_free(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::exists(std::filesystem::symlink_status(path_of(path), ignored))) {
    refuse_taken(path);
  }
  if (!std::filesystem::is_directory(folder_of(path), ignored)) {
    refuse("There is no folder {} to hold it. Make that first.", text_of(folder_of(path)));
  }
}

}  // namespace volley
