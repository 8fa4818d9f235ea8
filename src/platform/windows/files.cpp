#include "volley/platform/files.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cerrno>

#include "platform/opening.hpp"
#include "platform/windows/wide.hpp"
#include "volley/core/refusal.hpp"
#include "volley/platform/paths.hpp"
#include "volley/platform/system.hpp"

namespace volley {
namespace {

int why_unreadable(const std::wstring& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  // A file that is being deleted is "denied" too, but has no attributes.
  if (attributes == INVALID_FILE_ATTRIBUTES) {
    return ENOENT;
  }
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EISDIR : EACCES;
}

/// Returns 0, or the error.
DWORD write_through(const std::wstring& path, std::string_view bytes) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) {
    return GetLastError();
  }
  DWORD written = 0;
  const bool is_whole = WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0 &&
                        FlushFileBuffers(file) != 0;
  const DWORD error = is_whole ? 0 : GetLastError();
  CloseHandle(file);
  return error != 0 || written == bytes.size() ? error : ERROR_DISK_FULL;
}

}  // namespace

std::filesystem::path path_of(const std::string& text) { return wide(text); }

std::string text_of(const std::filesystem::path& path) { return narrow(path.native()); }

// With fopen, another volley could not delete its journal meanwhile.
std::FILE* open_to_read(const std::string& path) {
  const std::wstring name = wide(path);
  HANDLE file = CreateFileW(name.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) {
    errno = why_unreadable(name);
    return nullptr;
  }
  return _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(file), _O_RDONLY | _O_BINARY), "rb");
}

// It is written under another name and then moved, which Windows does in one step and never over another file.
void write_new_file(const std::string& path, std::string_view bytes) {
  const std::wstring draft = (folder_of(path) / formatted("volley-{}.tmp", seed_from_system())).wstring();
  DWORD error = write_through(draft, bytes);
  if (error == 0 && MoveFileExW(draft.c_str(), wide(path).c_str(), MOVEFILE_WRITE_THROUGH) == 0) {
    error = GetLastError();
  }
  if (error == 0) {
    return;
  }
  DeleteFileW(draft.c_str());
  if (error == ERROR_ALREADY_EXISTS || error == ERROR_FILE_EXISTS) {
    refuse_taken(path);
  }
  fail("Cannot make {}: {}.", path, cause_of(error));
}

}  // namespace volley
