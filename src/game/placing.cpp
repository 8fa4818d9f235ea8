#include "game/placing.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "volley/core/refusal.hpp"
#include "volley/dice/generator.hpp"
#include "volley/game/game_file.hpp"

namespace volley {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_taken(const std::string& path) {
  refuse("{} exists already, and \"new\" never overwrites. Choose another name.", path);
}

bool taken(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

void give_name(const std::string& draft, const std::string& path) {
  if (link(draft.c_str(), path.c_str()) == 0) {
    return;
  }
  if (errno == EEXIST || taken(path)) {
    refuse_taken(path);
  }
  // A memory stick's file system has no links.
  if (std::rename(draft.c_str(), path.c_str()) != 0) {
    fail("Cannot make {}: {}.", path, std::strerror(errno));
  }
}

}  // namespace

void check_header(const std::string& path) {
  constexpr std::string_view magic = {"SQLite format 3\0", 16};
  constexpr std::size_t version_at = 60;
  constexpr std::size_t application_at = 68;
  std::array<char, 100> header{};

  const int file = open(path.c_str(), O_RDONLY | O_NONBLOCK);
  if (file < 0 && errno == ENOENT) {
    refuse("There is no game {}. Check the name, or start one with \"volley new {}\".", path, path);
  }
  const auto size = file < 0 ? -1 : read(file, header.data(), header.size());
  const int cause = errno;
  close(file);
  if (size < 0) {
    fail("Cannot read the game {}: {}.", path, std::strerror(cause));
  }

  const auto number_at = [&](std::size_t place) {
    std::uint32_t number = 0;
    for (std::size_t byte = place; byte < place + 4; ++byte) {
      number = (number << 8U) | static_cast<unsigned char>(header[byte]);
    }
    return number;
  };
  if (std::string_view(header.data(), magic.size()) != magic || size < std::ssize(header)) {
    fail("{} is not a volley game, or is damaged. It was left as it is.", path);
  }
  if (number_at(application_at) != application_id) {
    fail("{} is some other program's database, not a volley game. It was left as it is.", path);
  }
  if (number_at(version_at) != GameFile::format) {
    fail("{} has format {}, and this volley knows format {}. Open it with a newer volley. It was left as it is.", path,
         number_at(version_at), GameFile::format);
  }
}

void place_new_file(const std::string& path, FunctionRef<void(const std::string& draft)> fill) {
  if (taken(path)) {
    refuse_taken(path);
  }
  const fs::path folder = fs::absolute(path).parent_path();
  if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
    refuse("There is no folder {} to hold the game. Make it first.", folder.string());
  }
  const std::string draft = folder / fmt::format(".volley-{:x}", seed_from_system());
  try {
    fill(draft);
    // SQLite would play the journal of an earlier game of this name into the new one.
    if (!taken(path)) {
      unlink((path + "-journal").c_str());
    }
    give_name(draft, path);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
  unlink(draft.c_str());
  const int listing = open(folder.c_str(), O_RDONLY);
  fsync(listing);
  close(listing);
}

}  // namespace volley
