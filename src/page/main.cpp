// The one function that the WebAssembly module gives to src/web/worker.

#include "page/page.hpp"

/// The reply lasts until the next call.
extern "C" const char* volley_reply(const char* request) {
  static volley::page::Page page;
  static std::string reply;
  reply = page.reply_to(request);
  return reply.c_str();
}
