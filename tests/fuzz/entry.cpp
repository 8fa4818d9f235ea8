#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    try_input({reinterpret_cast<const char*>(data), size});
  } catch (const volley::Refusal& refusal) {
    expect(refusal.code() != volley::Exit::system_failed);
  }
  return 0;
}
