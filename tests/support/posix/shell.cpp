#include <array>
#include <cstdio>

#include "support/paths.hpp"
#include "support/volley.hpp"

namespace volley::test {

std::string shell(const std::string& script) {
  const Folder folder;
  const std::string path =
      folder.write("script", formatted("v='{}'; cd '{}'\n{}", program_path(), folder.path(""), script));
  std::FILE* pipe = popen(formatted("bash '{}' 2>&1", path).c_str(), "r");
  std::string printed;
  std::array<char, 4096> chunk{};
  while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), pipe)) {
    printed.append(chunk.data(), size);
  }
  pclose(pipe);
  return printed;
}

}  // namespace volley::test
