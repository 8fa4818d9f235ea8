#include "volley/platform/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "platform/opening.hpp"
#include "volley/core/refusal.hpp"
#include "volley/platform/paths.hpp"

namespace volley {
namespace {

namespace fs = std::filesystem;

constexpr mode_t permissions = 0644;

bool write_through(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written < 0) {
      return false;
    }
    bytes.remove_prefix(written);
  }
  return fsync(file) == 0 || errno == EINVAL;
}

/// Writes a file that has no name and then links it, so that a kill leaves nothing. False if that could not be done.
bool write_unnamed([[maybe_unused]] const std::string& path, [[maybe_unused]] const fs::path& folder,
                   [[maybe_unused]] std::string_view bytes) {
#ifdef O_TMPFILE
  const int file = open(folder.c_str(), O_TMPFILE | O_WRONLY, permissions);
  if (file < 0) {
    return false;
  }
  const std::string unnamed = formatted("/proc/self/fd/{}", file);
  const bool made =
      write_through(file, bytes) && linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
  close(file);
  return made;
#else
  return false;
#endif
}

/// For a file system with no links, such as a memory stick's. The name is claimed first, so no other `new` can take it.
void write_in_place(const std::string& path, std::string_view bytes) {
  const int file = open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY, permissions);
  if (file < 0 && errno == EEXIST) {
    refuse_taken(path);
  }
  if (file < 0) {
    fail("Cannot make {}: {}.", path, std::strerror(errno));
  }
  const bool written = write_through(file, bytes);
  const int cause = errno;
  close(file);
  if (!written) {
    unlink(path.c_str());
    fail("Cannot make {}: {}.", path, std::strerror(cause));
  }
}

}  // namespace

fs::path path_of(const std::string& text) { return text; }

std::string text_of(const fs::path& path) { return path.native(); }

std::FILE* open_to_read(const std::string& path) { return std::fopen(path.c_str(), "rb"); }

void write_new_file(const std::string& path, std::string_view bytes) {
  const fs::path folder = folder_of(path);
  if (!write_unnamed(path, folder, bytes)) {
    write_in_place(path, bytes);
  }
  const int listing = open(folder.c_str(), O_RDONLY);
  fsync(listing);
  close(listing);
}

}  // namespace volley
